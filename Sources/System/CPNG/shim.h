#include <png.h>
#include <stdio.h>
#include <zlib.h>

static inline void whirl_png_fail(png_structp png, png_const_charp message) {
    png_imagep image = png_get_error_ptr(png);
    snprintf(image->message, sizeof image->message, "%s", message);
    png_longjmp(png, 1);
}

static inline void whirl_png_ignore(png_structp png, png_const_charp message) {}

// Reads a file of the size that `image` gives as 8-bit sRGB with straight alpha, or returns 0 and leaves a message.
// `png_image_finish_read` would misread interlaced 16-bit files, and the full API needs setjmp, which Swift forbids.
static inline int whirl_png_read_rgba(png_imagep image, FILE *file, png_bytepp rows) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, image, whirl_png_fail, whirl_png_ignore);
    png_infop info = png_create_info_struct(png);
    if (!info || setjmp(png_jmpbuf(png))) {
        png_destroy_read_struct(&png, &info, NULL);
        return 0;
    }
    png_init_io(png, file);
    png_set_benign_errors(png, 1);
    png_read_info(png, info);
    if (png_get_image_width(png, info) != image->width || png_get_image_height(png, info) != image->height) {
        png_error(png, "it changed while it was read");
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_read_image(png, rows);
    png_destroy_read_struct(&png, &info, NULL);
    return 1;
}
