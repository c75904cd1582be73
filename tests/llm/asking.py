"""One question, asked in both ways."""

from pydantic import BaseModel

QUESTION = [{"role": "system", "content": "你是助手。"}, {"role": "user", "content": "今天天气怎么样"}]
SUNNY = {"sky": "晴", "degrees": 21}


class Weather(BaseModel):
    sky: str
    degrees: int


def ignore(call):
    pass


def structured(client, record=ignore, schema=Weather, purpose="understand"):
    return client.structured(QUESTION, schema, purpose=purpose, record=record)


def streamed(client, record=ignore, purpose="knowledge"):
    return "".join(client.stream(QUESTION, purpose=purpose, record=record))
