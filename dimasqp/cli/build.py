"""`dimasqp build`: train a shipped model again, from the general corpus."""

from pathlib import Path

from ..loading.shipped import SHIPPED
from . import Parser


def main(argv: list[str]) -> None:
    description = "Train a shipped model again, from the general corpus. Repeat the command to resume it."
    parser = Parser(prog="dimasqp build", description=description)
    parser.add_argument("model", metavar="MODEL", help=f"{', '.join(SHIPPED)}, or a folder with a recipe.yaml")
    parser.add_argument("--work", type=Path, default=Path("runs/build"), metavar="DIR", help="where checkpoints go")
    parser.add_argument("--graph-only", action="store_true", help="keep the weights; make their ONNX graph and scales")
    args = parser.parse_args(argv)

    # These take seconds to import, which neither --help nor a mistake should wait for.
    from ..inference.export import write_shipped_graph
    from ..loading.merging import merged_folder
    from ..loading.opening import quieten_transformers
    from ..system.hardware import reuse_freed_memory
    from ..training.general.build import rebuild

    quieten_transformers()
    reuse_freed_memory()
    folder = SHIPPED.get(args.model, Path(args.model))
    if not args.graph_only:
        for name, value in rebuild(folder, args.work / folder.name).items():
            print(f"{name:<21}{value:.4f}")
    write_shipped_graph(folder)
    print(f"{'model':<21}{merged_folder(folder)}")
