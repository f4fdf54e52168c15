#include "image.h"

#include <png.h>

static inline void whirl_png_fail(png_structp png, png_const_charp message) {
    whirl_fail(png_get_error_ptr(png), message);
    png_longjmp(png, 1);
}

static inline void whirl_png_ignore(png_structp png, png_const_charp message) {}

// The eXIf chunk may follow the pixels, where libpng finds it only by decoding them.
static inline void whirl_png_find_orientation(const uint8_t *bytes, size_t count, WhirlImage *image) {
    for (size_t start = 8; start + 12 <= count;) {
        size_t length = png_get_uint_32(bytes + start);
        if (length > count - start - 12) return;
        if (!memcmp(bytes + start + 4, "eXIf", 4)) whirl_set_orientation(image, bytes + start + 8, length);
        start += 12 + length;
    }
}

// libpng's simplified API would misread interlaced 16-bit files, and gives no profile.
static inline bool whirl_read_png(const uint8_t *bytes, size_t count, WhirlImage *image) {
    FILE *file = fmemopen((void *)bytes, count, "rb");
    if (!file) return whirl_fail(image, "there is not enough memory");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, image, whirl_png_fail, whirl_png_ignore);
    png_infop info = png_create_info_struct(png);
    if (!info || setjmp(png_jmpbuf(png))) {
        png_destroy_read_struct(&png, &info, NULL);
        fclose(file);
        return false;
    }
    png_init_io(png, file);
    png_set_benign_errors(png, 1);
    png_read_info(png, info);
    if (!whirl_set_size(image, png_get_image_width(png, info), png_get_image_height(png, info))) png_longjmp(png, 1);
    whirl_png_find_orientation(bytes, count, image);

    png_charp name;
    int compression;
    png_bytep profile;
    png_uint_32 profileSize;
    if (png_get_iCCP(png, info, &name, &compression, &profile, &profileSize)) {
        whirl_set_profile(image, profile, profileSize);
    } else {
        double *xy = image->chromaticities;
        png_get_cHRM(png, info, xy, xy + 1, xy + 2, xy + 3, xy + 4, xy + 5, xy + 6, xy + 7);
        png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    }
    if (image->pixels) {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
        for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
            for (size_t y = 0; y < image->height; y++) png_read_row(png, image->pixels + 4 * y * image->width, NULL);
        }
    }
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
    return true;
}
