from fastapi import APIRouter


def renew(loan_id: int):
    return {"renewed": loan_id}


def loans_router() -> APIRouter:
    router = APIRouter(prefix="/loans")

    @router.post("/")
    def borrow(book_id: int):
        return {"book": book_id}

    router.add_api_route("/{loan_id}/renewal", renew, methods=["POST"])
    return router
