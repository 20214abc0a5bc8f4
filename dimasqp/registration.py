"""Importing this registers the configs, models and pipelines with transformers."""

from transformers import AutoConfig, AutoModel, AutoModelForTokenClassification
from transformers.pipelines import PIPELINE_REGISTRY

from .model.configuration_bidtree import BiDTreeConfig
from .model.configuration_dimasqp import DimASQPConfig
from .model.configuration_ensemble import DimASQPEnsembleConfig
from .model.modeling_bidtree import BiDTreeForTokenClassification
from .model.modeling_dimasqp import DimASQPModel
from .model.modeling_ensemble import DimASQPEnsemble
from .model.pipeline_bidtree import AspectTermsPipeline
from .model.pipeline_dimasqp import DimASQPPipeline

AutoConfig.register(DimASQPConfig.model_type, DimASQPConfig)
AutoModel.register(DimASQPConfig, DimASQPModel)
PIPELINE_REGISTRY.register_pipeline("dimasqp", pipeline_class=DimASQPPipeline, pt_model=AutoModel, type="text")

AutoConfig.register(DimASQPEnsembleConfig.model_type, DimASQPEnsembleConfig)
AutoModel.register(DimASQPEnsembleConfig, DimASQPEnsemble)

AutoConfig.register(BiDTreeConfig.model_type, BiDTreeConfig)
AutoModelForTokenClassification.register(BiDTreeConfig, BiDTreeForTokenClassification)
PIPELINE_REGISTRY.register_pipeline(
    "aspect-terms", pipeline_class=AspectTermsPipeline, pt_model=AutoModelForTokenClassification, type="text"
)

# Every save then copies the code beside the weights.
DimASQPConfig.register_for_auto_class()
DimASQPModel.register_for_auto_class("AutoModel")
DimASQPEnsembleConfig.register_for_auto_class()
DimASQPEnsemble.register_for_auto_class("AutoModel")
BiDTreeConfig.register_for_auto_class()
BiDTreeForTokenClassification.register_for_auto_class("AutoModelForTokenClassification")
