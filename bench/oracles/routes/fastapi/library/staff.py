from fastapi import APIRouter, FastAPI

staff_app = FastAPI()
reports = APIRouter(prefix="/reports")
OVERDUE = {"today": 0}


@reports.get("/overdue")
def overdue():
    return {"count": OVERDUE.get("today")}


@staff_app.post("/reindex")
async def reindex():
    return {"started": True}


staff_app.include_router(reports)
