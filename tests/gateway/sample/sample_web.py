from fastapi import FastAPI, Request
from mangum import Mangum

app = FastAPI()
handler = Mangum(app, lifespan="off")


@app.post("/greet/{name}", status_code=201)
async def greet(name: str, mood: str, request: Request):
    return {"name": name, "mood": mood, "body": (await request.body()).hex()}
