"""Importing this registers the configs, models and pipelines with transformers."""

from transformers import AutoConfig, AutoModel, AutoModelForTokenClassification
from transformers.pipelines import PIPELINE_REGISTRY

from ..model.configuration_bidtree import BiDTreeConfig
from ..model.configuration_dimasqp import DimASQPConfig, DimASQPEnsembleConfig
from ..model.configuration_rater import RaterConfig, RaterEnsembleConfig
from ..model.modeling_bidtree import BiDTreeForTokenClassification
from ..model.modeling_dimasqp import DimASQPEnsemble, DimASQPModel
from ..model.modeling_rater import Rater, RaterEnsemble
from ..model.pipeline_bidtree import AspectTermsPipeline
from ..model.pipeline_dimasqp import DimASQPPipeline

for config_class, model_class in [
    (DimASQPConfig, DimASQPModel),
    (DimASQPEnsembleConfig, DimASQPEnsemble),
    (RaterConfig, Rater),
    (RaterEnsembleConfig, RaterEnsemble),
]:
    AutoConfig.register(config_class.model_type, config_class)
    AutoModel.register(config_class, model_class)
    # Every save then copies the code beside the weights.
    config_class.register_for_auto_class()
    model_class.register_for_auto_class("AutoModel")
PIPELINE_REGISTRY.register_pipeline("dimasqp", pipeline_class=DimASQPPipeline, pt_model=AutoModel, type="text")

AutoConfig.register(BiDTreeConfig.model_type, BiDTreeConfig)
AutoModelForTokenClassification.register(BiDTreeConfig, BiDTreeForTokenClassification)
PIPELINE_REGISTRY.register_pipeline(
    "aspect-terms", pipeline_class=AspectTermsPipeline, pt_model=AutoModelForTokenClassification, type="text"
)
BiDTreeConfig.register_for_auto_class()
BiDTreeForTokenClassification.register_for_auto_class("AutoModelForTokenClassification")
