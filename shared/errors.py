"""Every way a request is refused. `message` is written to be shown to a user."""


class ApiError(Exception):
    def __init__(self, status: int, code: str, message: str, *, cause: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.message = message
        # For the log alone: it may quote another service.
        self.cause = cause


class Unauthenticated(ApiError):
    def __init__(self, message: str = "Your token is not valid or has expired.") -> None:
        super().__init__(401, "unauthenticated", message)


class Forbidden(ApiError):
    def __init__(self, message: str) -> None:
        super().__init__(403, "forbidden", message)


class NotFound(ApiError):
    def __init__(self, message: str) -> None:
        super().__init__(404, "not_found", message)


class Conflict(ApiError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(409, code, message)


class Stale(Conflict):
    """A commit was decided on a version that has since changed."""

    def __init__(self) -> None:
        super().__init__("busy", "Too many changes are being made at once. Please try again.")


class TooLarge(ApiError):
    def __init__(self, message: str) -> None:
        super().__init__(413, "too_large", message)


class InvalidInput(ApiError):
    def __init__(self, field: str, problem: str) -> None:
        super().__init__(422, "invalid_input", f"{field}: {problem}")


class Internal(ApiError):
    def __init__(self, cause: str) -> None:
        super().__init__(500, "internal", "Something went wrong on our side.", cause=cause)


class Unavailable(ApiError):
    def __init__(self, cause: str) -> None:
        message = "The service is not answering right now. Please try again in a moment."
        super().__init__(503, "unavailable", message, cause=cause)
