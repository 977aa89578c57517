"""The rows at the start of a program's memory, which the player fills."""

from tonewire.render.dsp.lanes import BLOCK_FRAMES, LANES, STEP_FRAMES

BLOCK_STEPS = BLOCK_FRAMES // STEP_FRAMES
RAMP_AT = 0
"""The numbers from 0 to 15."""
TILE_AT = RAMP_AT + LANES
"""Room for one block with each voice's frames side by side."""
AGES_AT = TILE_AT + BLOCK_FRAMES * LANES
"""A control signal: the steps since the voice began."""
AGE_AT = AGES_AT + BLOCK_STEPS * LANES
"""The first of the rows that belong to a voice and are saved with it."""
SLOT_AT = AGE_AT + LANES
"""Which slot of memory holds the voice's delay lines. Idle lanes share slot 0."""
VALUES_AT = SLOT_AT + LANES
"""What is known of a voice before it starts, such as its pitch."""
