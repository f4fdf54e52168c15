#include "image.h"

#include <dlfcn.h>
#include <libheif/heif.h>

// libheif is loaded when it is first needed, since it and its codecs would add 4 ms to the start of every process.
#define HEIF(function) ((__typeof__(heif_##function) *)dlsym(library, "heif_" #function))

static inline bool whirl_heif_check(struct heif_error error, WhirlImage *image) {
    return error.code == heif_error_Ok || whirl_fail(image, error.message);
}

static inline void whirl_heif_find_colors(void *library, struct heif_image_handle *handle, WhirlImage *image) {
    image->profileSize = HEIF(image_handle_get_raw_color_profile_size)(handle);
    if (image->profileSize && (image->profile = malloc(image->profileSize))) {
        HEIF(image_handle_get_raw_color_profile)(handle, image->profile);
    }
    struct heif_color_profile_nclx *nclx = NULL;
    if (HEIF(image_handle_get_nclx_color_profile)(handle, &nclx).code != heif_error_Ok) return;
    double xy[] = {nclx->color_primary_white_x, nclx->color_primary_white_y, nclx->color_primary_red_x,
                   nclx->color_primary_red_y,   nclx->color_primary_green_x, nclx->color_primary_green_y,
                   nclx->color_primary_blue_x,  nclx->color_primary_blue_y};
    memcpy(image->chromaticities, xy, sizeof xy);
    HEIF(nclx_color_profile_free)(nclx);
}

static inline bool whirl_heif_decode(void *library, struct heif_image_handle *handle, WhirlImage *image) {
    struct heif_image *decoded = NULL;
    struct heif_error error =
        HEIF(decode_image)(handle, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, NULL);
    if (!whirl_heif_check(error, image)) return false;
    bool isRead = whirl_set_size(image, HEIF(image_get_width)(decoded, heif_channel_interleaved),
                                 HEIF(image_get_height)(decoded, heif_channel_interleaved));
    int stride;
    const uint8_t *rows = HEIF(image_get_plane_readonly)(decoded, heif_channel_interleaved, &stride);
    for (size_t y = 0; isRead && y < image->height; y++) {
        memcpy(image->pixels + 4 * y * image->width, rows + y * stride, 4 * image->width);
    }
    HEIF(image_release)(decoded);
    return isRead;
}

// libheif turns the picture upright itself. The format says to ignore Exif's orientation, which repeats that turn.
static inline bool whirl_read_heif(const uint8_t *bytes, size_t count, WhirlImage *image) {
    void *library = dlopen("libheif.so.1", RTLD_LAZY);
    if (!library) return whirl_fail(image, "it needs libheif, which is not installed; try `sudo apt install libheif1`");
    struct heif_context *file = HEIF(context_alloc)();
    struct heif_image_handle *handle = NULL;
    bool isRead = whirl_heif_check(HEIF(context_read_from_memory_without_copy)(file, bytes, count, NULL), image) &&
                  whirl_heif_check(HEIF(context_get_primary_image_handle)(file, &handle), image);
    if (isRead) {
        whirl_heif_find_colors(library, handle, image);
        isRead = image->pixels ? whirl_heif_decode(library, handle, image)
                               : whirl_set_size(image, HEIF(image_handle_get_width)(handle),
                                                HEIF(image_handle_get_height)(handle));
        HEIF(image_handle_release)(handle);
    }
    HEIF(context_free)(file);
    return isRead;
}

#undef HEIF
