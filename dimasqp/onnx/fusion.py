"""Put one `Attention` node in the place of each layer's dozen reshapes, transposes and products."""

import onnx_ir as ir

SPLIT_HEADS = ("Transpose", "Reshape")  # as met on the way back, from a head's queries to all of them


def fuse_attention(graph: ir.Graph, heads: int) -> None:
    """A layer that is not built like BERT's or MPNet's, such as one with rotary positions, stays as it is."""
    for merge in [node for node in graph if node.op_type == "Reshape"]:
        node = _producer(_source(merge.inputs[0], "Transpose"))
        tape = ir.tape.Tape()
        if node is None or not (inputs := _of_attention(node) or _of_mpnet(node, tape)):
            continue
        attributes = {"q_num_heads": heads, "kv_num_heads": heads}
        if "scale" in node.attributes:
            attributes["scale"] = node.attributes["scale"].value
        fused = tape.op("Attention", inputs, attributes)
        graph.insert_before(merge, tape.nodes)
        ir.convenience.replace_all_uses_with(merge.outputs[0], fused)


def _producer(value: ir.Value | None) -> ir.Node | None:
    return None if value is None else value.producer()


def _source(value: ir.Value | None, *operators: str) -> ir.Value | None:
    """What went into these operators, each as the first input of the one before it, to make `value`."""
    for operator in operators:
        node = _producer(value)
        value = node.inputs[0] if node is not None and node.op_type == operator else None
    return value


def _second_input(value: ir.Value | None) -> ir.Value | None:
    node = _producer(value)
    return node.inputs[1] if node is not None and len(node.inputs) == 2 else None


def _of_attention(node: ir.Node) -> list[ir.Value | None] | None:
    if node.op_type != "Attention":
        return None
    projections = [_source(value, *SPLIT_HEADS) for value in node.inputs[:3]]
    return None if None in projections else [*projections, *node.inputs[3:]]


def _of_mpnet(node: ir.Node, tape: ir.tape.Tape) -> list[ir.Value | None] | None:
    """`softmax(q @ k / sqrt(size) + bias + mask) @ v`"""
    masked = _source(node.outputs[0], "MatMul", "Softmax")
    biased = _source(masked, "Add")
    scores = _source(biased, "Add", "Div")
    by_head = [_source(scores, "MatMul"), _second_input(scores), _second_input(node.outputs[0])]
    projections = [_source(value, *SPLIT_HEADS) for value in by_head]
    if None in projections:
        return None
    return [*projections, tape.op("Add", [_second_input(biased), _second_input(masked)])]
