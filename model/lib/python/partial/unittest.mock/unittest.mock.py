"""unittest.mock, without autospec, sealing and the mocks of coroutines and files."""
# flake8: noqa: F401
from _mock_calls import ANY, DEFAULT, _Call, _CallList, call, sentinel
from _mock_magic import MagicMock, NonCallableMagicMock, PropertyMock
from _mock_objects import Mock, NonCallableMock
from _mock_patches import patch
