import shutil
import uuid


def copy_of(home, folder):
    """The same build with a database of its own."""
    shutil.copytree(home / "build", folder / "build")
    return folder


def new_user(cook):
    """A function that sends the next message of someone who has said nothing yet."""
    user = uuid.uuid4().hex
    return lambda text, chat="first": cook.ask(text, session_id=chat, user_id=user)
