# The floors above the translator: scene, render and inspect.
