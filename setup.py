from pathlib import Path

from setuptools import find_namespace_packages, setup

ONNX = ["onnx>=1.24", "onnxruntime>=1.32", "onnxscript>=0.7.2"]
SYNTAX = ["spacy>=3.8,<3.9"]
TOOLS = ["build", "hypothesis", "matplotlib", "mypy", "openpyxl", "playwright", "pytest", "ruff", "types-PyYAML"]

setup(
    name="dimasqp",
    version="0.1.0",
    description="Aspect, category, opinion and valence-arousal quadruplets from reviews, as a transformers plugin",
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="MIT",
    python_requires=">=3.11",
    # The metric's folder holds the one scorer, and is installed inside the package.
    packages=[*find_namespace_packages(include=["dimasqp", "dimasqp.*"]), "dimasqp.evaluation.continuous_f1"],
    package_dir={"dimasqp.evaluation.continuous_f1": "metrics/continuous_f1"},
    py_modules=["configuration_dimasqp", "modeling_dimasqp"],
    include_package_data=True,
    entry_points={"console_scripts": ["dimasqp = dimasqp.cli:main"]},
    install_requires=[
        "accelerate>=1.16,<2",
        "conllu>=6.1",
        "datasets>=5.2,<6",
        "defusedxml>=0.7.1",
        "evaluate>=0.4.6,<0.5",
        "filelock>=4.7",
        "huggingface_hub>=2.8,<3",
        "jinja2>=3.1",
        "numpy>=2.4",
        "peft>=0.22",
        "pooch>=1.9",
        "py3langid>=0.4",
        "pyarrow>=27",
        "python-calamine>=0.11",
        "python-dateutil>=2.9",
        "pyyaml>=6",
        "regex>=2026.1",
        "rich>=15",
        "scipy>=1.17",
        "snowballstemmer>=3",
        "statsmodels>=0.15",
        "tokenizers>=0.23",
        "torch>=2.9",
        "tqdm>=4.70",
        "transformers[sentencepiece]>=5.27.1,<6",
        "wrapt>=2",
        "XlsxWriter>=3.3.7",
    ],
    extras_require={
        "onnx": ONNX,
        "syntax": SYNTAX,
        "dev": [*ONNX, *SYNTAX, *TOOLS],
    },
)
