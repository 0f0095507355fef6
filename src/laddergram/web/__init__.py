"""The browser's face on the engine. It keeps no state: a game lives in its address, and sheets in their form."""
