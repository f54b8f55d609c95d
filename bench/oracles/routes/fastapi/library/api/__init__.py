from fastapi import APIRouter

from . import books, members
from .loans import loans_router

api_router = APIRouter()
api_router.include_router(books.router)
api_router.include_router(members.router, prefix="/members", tags=["members"])
api_router.include_router(loans_router())
