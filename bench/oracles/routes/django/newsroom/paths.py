API = "api/"
API_VERSION = "v1"
