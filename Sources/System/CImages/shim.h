// The readers are in C because libpng and libjpeg report errors by longjmp, which Swift forbids.
#include "read_heif.h"
#include "read_jpeg.h"
#include "read_png.h"
#include "read_webp.h"

#include <lcms2.h>

// Swift does not import macros that are made of other macros.
static const cmsUInt32Number CMSFormatRGBA = TYPE_RGBA_8;
static const cmsUInt32Number CMSFormatInvertedCMYK = TYPE_CMYK_8_REV;
static const cmsUInt32Number CMSFormatGrayInRGBA = TYPE_GRAY_8 | EXTRA_SH(3);
