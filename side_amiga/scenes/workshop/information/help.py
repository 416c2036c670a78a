"""A line of help for each tooltype."""

from side_amiga.base.i18n import N_

HELP = {
    "COVER": N_("The picture shown at the start. Empty for none."),
    "PICTURE": N_("The 640x256 sheet: the background, six blocks and eight explosion frames."),
    "SONG_START": N_("The song of the cover and the high scores. Empty is silent."),
    "SONG_GAME": N_("The song of a game. Empty is silent."),
    "SOUND_LINE": N_("The sound of squares vanishing."),
    "SOUND_LOST": N_("The sound of a game's end."),
    "SOUND_NEW": N_("The sound of a new square."),
    "SOUND_PUSH": N_("The sound of a push."),
    "BACKGROUND": N_("Any picture, in place of the sheet's background."),
    "BLOCKS": N_("Sprites, still or animated, in one picture or in a drawer."),
    "EXPLOSION": N_("Up to 64 frames, in one picture, an animation or a drawer."),
    **dict.fromkeys(
        ("BLOCKS_GRID", "EXPLOSION_GRID"), N_("The cells: 16x16, or 16x16,left,top,gap across,gap down.")
    ),
    **dict.fromkeys(
        ("BLOCKS_PICK", "EXPLOSION_PICK"), N_("Which cells to use, from 1, as in 30,2,7-9; or their names.")
    ),
    **dict.fromkeys(
        ("BLOCKS_KEY", "EXPLOSION_KEY"), N_("The color that is see-through, as rrggbb; or NONE.")
    ),
    "FONT": N_("An Amiga, TTF or OTF font for the panel and the tables."),
    "HEADING_FONT": N_("An Amiga, TTF or OTF font for the large headings."),
    "FRAME": N_("A picture that is cut in nine to make the frames."),
    "POINTER": N_("A picture for the mouse pointer."),
    "SHADE": N_("0 to 100: smoked glass behind the panel, the well and the stack."),
    "WELL": N_("x,y: the top left corner of the well, which is 128x128."),
    "STACK": N_("x,y: the top left corner of the stack, which is 32x96."),
    "PANEL": N_("x,y: the top left corner of the panel, which is 160x128."),
    "FRAMES": N_("YES, or NO if your background has frames of its own."),
    "PALETTE": N_("A palette's file or name, in whose colors all is shown; or NONE."),
    "DITHER": N_("NONE, ORDERED or DIFFUSE: how a PALETTE mixes its colors."),
    "SCREEN_MODE": N_("8000 is PAL with scan lines, 39020 is multiscan and A9000 is DblPAL."),
    "COLORS": N_("4, 5 or 6: the number of colors to play with."),
    "MUSIC": N_("YES or NO: whether songs are played."),
    "SFX": N_("YES or NO: whether sounds are played."),
    "FULLSCREEN": N_("YES or NO: whether to fill the display."),
    "FIT": N_("FILL uses the whole window; INTEGER enlarges by whole factors only."),
    "SCANLINES": N_("YES or NO: dark lines between the picture's own."),
    "FLASHES": N_("YES, or NO if you are sensitive to flashing."),
    "PACK": N_("A pack's name, or the path of a drawer, a zip or a sheet; or NONE."),
    "SCALE": N_("1 to 16: the window's size. Without it, the largest that fits."),
    "VOLUME": N_("0 to 100. It outranks the menu's at the next start."),
    "STEREO": N_("0 is mono, and 100 is the Amiga's hard left and right."),
    "LANGUAGE": N_("en or fr. Without it, the menu's choice or the system's."),
    "MONITOR": N_("AUTO, FLAT, RGB or TV: the kind of picture tube."),
    "CURVATURE": N_("0 to 100: how far the tube bulges."),
    "MASK": N_("0 to 100: how strongly the tube's phosphor pattern shows."),
    "GLOW": N_("0 to 100: the halo round what is bright."),
    "BRIGHTNESS": N_("0 to 100: the tube's black level."),
    "CONTRAST": N_("0 to 100: the tube's gain."),
    "BORDER": N_("YES, or NO to crop the PAL borders."),
    "CASE": N_("YES, or NO to take the tube out of its case."),
    "NAME": N_("A pack's title."),
    "AUTHOR": N_("Who made a pack."),
    "VERSION": N_("A pack's version."),
    "DESCRIPTION": N_("A few words about a pack."),
}
