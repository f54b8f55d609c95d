from fastapi import APIRouter

from library.api import reviews
from library.config import BOOKS

router = APIRouter(prefix=BOOKS, tags=["books"])


@router.get("")
def list_books():
    return []


@router.post("", status_code=201)
def add_book(title: str):
    return {"title": title}


@router.get(path="/{book_id:int}", summary="One book")
async def read_book(book_id: int):
    return {"id": book_id}


router.include_router(reviews.router, prefix="/{book_id}")
