# The widgets.
