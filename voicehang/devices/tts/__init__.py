"""Text to speech. `renderer.Renderer` is the way in.

It gives each sentence to the optional `natural` voices, or else to one of the system's `engines`.
Each `engine` runs in a process of `children`.
"""
