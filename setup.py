from pathlib import Path

from setuptools import find_namespace_packages, setup

# uvicorn uses httptools and uvloop if they are there, and then spends less on each request.
SERVE = [
    "fastapi>=0.168.5",
    "httptools>=0.8",
    "prometheus-client>=0.27",
    "pydantic>=2.14.4",
    "uvicorn>=0.58",
    "uvloop>=0.22.1; sys_platform != 'win32'",
]
SYNTAX = ["spacy>=3.8.11,<3.9"]
TOOLS = [
    "build",
    "httpx",
    "hypothesis",
    "import-linter>=2.6",
    "matplotlib",
    "mypy",
    "openpyxl",
    "optuna",
    "playwright",
    "pytest",
    "pytest-xdist",
    "ruff",
    "snowballstemmer",  # for the earlier commit that benchmarks/command_speed.py runs
    "statsmodels>=0.14.6",
    "types-PyYAML",
]

setup(
    name="dimasqp",
    version="0.4.0",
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
    # `make floors` tests the oldest version that each line allows.
    install_requires=[
        "accelerate>=1.12,<2",
        "babel>=2.16",
        "conllu>=6",
        "datasets>=5.1,<6",
        "dateparser>=1.5",
        "defusedxml>=0.7.1",
        "evaluate>=0.4.6,<0.5",
        "filelock>=3.25",
        "huggingface_hub>=2.4,<3",
        "jinja2>=3.1",
        "msgspec>=0.19",
        "numpy>=2",
        "onnx>=1.20",
        "onnx-ir>=1.2",
        "onnxruntime>=1.24.1",
        "onnxscript>=0.7.2",
        "pandas>=2.2.2",
        "peft>=0.22",
        "phonenumbers>=9",
        "pooch>=1.8",
        "py3langid>=0.4",
        "pyarrow>=24",
        "PyStemmer>=3",
        "python-calamine>=0.11",
        "pyyaml>=6",
        "regex>=2025.10.22",
        "rich>=13.8",
        "safetensors>=0.8",
        "scikit-learn>=1.6",
        "scipy>=1.15",
        "tokenizers>=0.23.3",
        "torch>=2.9",
        "tqdm>=4.66.3",
        "transformers[sentencepiece]>=5.27.1,<6",
        "XlsxWriter>=3.2",
    ],
    extras_require={
        "serve": SERVE,
        "syntax": SYNTAX,
        "dev": [*SERVE, *SYNTAX, *TOOLS],
    },
)
