"""The exceptions of asyncio, under the name that their reprs give."""
from _loop_errors import CancelledError, InvalidStateError, TimeoutError  # noqa: F401
