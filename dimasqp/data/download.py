"""Checked downloads of DimABSA's official files."""

from pathlib import Path

from ..errors import InputError

COMMIT = "bdc93be1224106ae7d3eb95739c02a76ed4ae8a1"
BASE_URL = f"https://raw.githubusercontent.com/DimABSA/DimABSA2026/{COMMIT}/task-dataset"
SHA256 = {
    "eng_laptop_dev_task3": "c3a622060eba7b770a70bdf789c1ec5fddf5ec780877b88c5e8bfca5a3f87ab9",
    "eng_laptop_test_task3": "600aeba51fb53f6bbae7f669f03796999b4609cb5eaddfef171ce390d2ff8786",
    "eng_laptop_train_alltasks": "8cac1811b543999206f0f69c2ad6bf387bde12bbdc237946ace66c8f6be7d221",
    "eng_restaurant_dev_task3": "656022e2d83ec0d758765881cdfa38b409077c6137f4df743165c72eb08e4a9c",
    "eng_restaurant_test_task3": "a24cd3d6b8b2dd3bcebf5016f2e8bb90736fe2e89671aced73229062ca516f79",
    "eng_restaurant_train_alltasks": "bebab04e593f3f6afe76f144b897c85bcc2eb9749bfbfa1e0080e7d4e2d3985c",
    "jpn_hotel_dev_task3": "fe87c2f25cd6495f8ff115fa463a1dc0af1e5a0c63ae811b9a00311fd71fe972",
    "jpn_hotel_test_task3": "c0dd73766e11eae318b9f662a14d8c51a72c9e10681deb70c691eeb4ba7a7dd1",
    "jpn_hotel_train_alltasks": "ec3dbffd24e1175fad20a3e5519427d4019ae346af7359f162176a1ce3bf39e5",
    "rus_restaurant_dev_task3": "94738f0be9b99ef23d958c962954a7d9406cba76f812196bb6e2a37ac47c4e29",
    "rus_restaurant_test_task3": "798ec12de4e94c6e399da494cd2a2b037afb28f8b6977e9be18038ca8761d96f",
    "rus_restaurant_train_alltasks": "a81c2e737a0ed8e3fcfee48864403a3339ab388b7ed545436f45a11ae878b92a",
    "tat_restaurant_dev_task3": "6a94ef7c41fcd0a5ad41f398acac9ddfaef371198ded4e0c6592c2caa3ac6496",
    "tat_restaurant_test_task3": "21dab883eefc05dd96122fe51564e53fd6c8455b56b399aaf0915b775edabe2e",
    "tat_restaurant_train_alltasks": "1f374e08dfd3fac61d9ca6935e185958f889a24a6690dacec6ff6497d4d54917",
    "ukr_restaurant_dev_task3": "2daa110ba03d4dfaa4aa91da01e61d22da495d4ad65a00a0178dd3f28b5608a0",
    "ukr_restaurant_test_task3": "0cc1bbcfc70798cbc354794ba5ecc234b1d80fb9fa275320cf4f624c3a9d476f",
    "ukr_restaurant_train_alltasks": "6c1e4843fb9af233a1103c751b56b99596f724ef9309ff6156f4041e4560bff1",
    "zho_laptop_dev_task3": "2251f376139777906ecc509b5709988abdf56bee0f15af52781cfdbb65ca6cdd",
    "zho_laptop_test_task3": "5ed4c4fa450cb3d2b1f52272834efcb4f74cb66fb1f4c203ac33ba6e775e75ac",
    "zho_laptop_train_alltasks": "cb42521ee379ecfdbad87b2d2fd32eb4d5dc4add4b0693965325ec29e58009ca",
    "zho_restaurant_dev_task3": "f1f44388802ea74490374138f9f976dbcb8346a3184c0da7e4c4c3bcec6d2ea9",
    "zho_restaurant_test_task3": "addbc0ab9bbb74a4aaf32ffdaa9a2fb5fc7f948612c942423fe8dfca472e678e",
    "zho_restaurant_train_alltasks": "6c3290734269f2bd4852daf57339fec7436af46cb93e3821c67f5926fd133849",
}


def download(path: str) -> Path:
    """Return the cached copy of an official file, fetching it first if it is missing or damaged."""
    import pooch
    from huggingface_hub import constants

    url, file = f"{BASE_URL}/{path}", Path(constants.HF_ASSETS_CACHE, "dimasqp", COMMIT, Path(path).name)
    advice = "clone https://github.com/DimABSA/DimABSA2026 and give its folder with --data_dir"
    if constants.HF_HUB_OFFLINE and not (file.is_file() and pooch.file_hash(file) == SHA256[file.stem]):
        raise InputError(f"could not download {url} (HF_HUB_OFFLINE is set); {advice}")
    try:
        return Path(pooch.retrieve(url, SHA256[file.stem], file.name, file.parent))
    except (OSError, ValueError) as error:  # the second is a wrong checksum
        raise InputError(f"could not download {url} ({error}); {advice}") from error
