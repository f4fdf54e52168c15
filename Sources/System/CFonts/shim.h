#include <fontconfig/fontconfig.h>
#include <fribidi/fribidi.h>
#include <ft2build.h>
#include <harfbuzz/hb-ot.h>
#include <harfbuzz/hb.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
// This one needs FreeType's types.
#include <fontconfig/fcfreetype.h>

// Swift does not import macros that are made of other macros.
static const FT_Int32 FTLoadTargetLight = FT_LOAD_TARGET_LIGHT;
static const FriBidiParType FriBidiParagraphNeutral = FRIBIDI_PAR_ON;
