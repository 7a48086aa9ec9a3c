from tests.support.tiny import register

register()
