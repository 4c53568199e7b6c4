"""The checker as the check page calls it, under Pyodide.

The page asks for a service by name, with a form's fields as pairs of a name and a text. Both the
fields and the answer travel as JSON.
"""

import json
from collections.abc import Callable

from .fields import Fields
from .filled import Filled
from .links import fitted
from .reply import reply


def _marked(fields: Fields) -> object:
    from .marking import marked  # most visitors have no class, and need not wait for this

    return marked(fields)


def _pasted(fields: Fields) -> object:
    from .pasting import pasted  # nor have most of them any text to paste

    return pasted(dict(fields)["text"])


def _saved(fields: Fields) -> object:
    from .saving import saved  # and no report is saved before one is shown

    return saved(fields)


SERVICES: dict[str, Callable[[Fields], object]] = {
    "answer": lambda fields: reply(Filled(fields)),
    "fit": fitted,
    "mark": _marked,
    "paste": _pasted,
    "save": _saved,
}


def serve(service: str, fields_json: str) -> str:
    return json.dumps(SERVICES[service]([(name, text) for name, text in json.loads(fields_json)]))
