import fastapi

router = fastapi.APIRouter(prefix="/reviews")


@router.get("/")
def list_reviews(book_id: int):
    return []


@router.delete("/{review_id}")
def remove_review(book_id: int, review_id: int):
    return {"removed": review_id}
