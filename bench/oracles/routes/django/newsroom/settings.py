ROOT_URLCONF = "newsroom.urls"
INSTALLED_APPS = ["articles", "readers"]
DESK_URL = "desk/"
