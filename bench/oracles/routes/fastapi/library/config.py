API_ROOT = "/api"
BOOKS = "/books"


class Settings:
    current_api: str = API_ROOT + "/v2"
    staff_path: str = "/staff"


settings = Settings()
