"""The calculator: it reads an event from a link's values, rolls its dice and works out the answer.

It knows nothing of saved campaigns, storage or screens.
"""
