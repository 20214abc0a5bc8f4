"""Checked downloads of DimABSA's official files."""

from pathlib import Path

from .errors import InputError

COMMIT = "bdc93be1224106ae7d3eb95739c02a76ed4ae8a1"
BASE_URL = f"https://raw.githubusercontent.com/DimABSA/DimABSA2026/{COMMIT}/task-dataset"
CHECKSUMS = Path(__file__).with_name("data") / "dimabsa_checksums.txt"  # the name and SHA-256 of each file


def download(path: str) -> Path:
    """Return the cached copy of an official file, fetching it first if it is missing or damaged."""
    import pooch
    from huggingface_hub import constants

    url, name = f"{BASE_URL}/{path}", Path(path).name
    cache = pooch.create(Path(constants.HF_ASSETS_CACHE, "dimasqp", COMMIT), BASE_URL, urls={name: url})
    cache.load_registry(CHECKSUMS)
    try:
        return Path(cache.fetch(name, downloader=refuse if constants.HF_HUB_OFFLINE else None))
    except (OSError, ValueError) as error:  # the second is a wrong checksum
        advice = "clone https://github.com/DimABSA/DimABSA2026 and give its folder with --data_dir"
        raise InputError(f"could not download {url} ({error}); {advice}") from error


def refuse(*_: object) -> None:
    raise OSError("HF_HUB_OFFLINE is set")
