from fastapi import APIRouter

router = APIRouter()
MEMBER = "/{member_id}"


@router.get("/me")
def read_me():
    return {"id": 1}


@router.get(MEMBER)
def read_member(member_id: int):
    return {"id": member_id}


@router.api_route(MEMBER + "/address", methods=["PUT", "PATCH"])
def change_address(member_id: int, address: str):
    return {"address": address}
