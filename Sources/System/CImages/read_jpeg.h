#include "image.h"

#include <jpeglib.h>
#include <setjmp.h>

static inline void whirl_jpeg_fail(j_common_ptr jpeg) { longjmp(*(jmp_buf *)jpeg->client_data, 1); }

// A warning, such as for a file that is cut short, is no failure.
static inline void whirl_jpeg_ignore(j_common_ptr jpeg) {}

static inline bool whirl_read_jpeg(const uint8_t *bytes, size_t count, WhirlImage *image) {
    jmp_buf failure;
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = &failure};
    errors.error_exit = whirl_jpeg_fail;
    errors.output_message = whirl_jpeg_ignore;
    if (setjmp(failure)) {
        _Static_assert(sizeof image->message >= JMSG_LENGTH_MAX, "libjpeg's messages must fit");
        errors.format_message((j_common_ptr)&jpeg, image->message);
        jpeg_destroy_decompress(&jpeg);
        return false;
    }
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, bytes, count);
    jpeg_save_markers(&jpeg, JPEG_APP0 + 1, 0xFFFF);
    jpeg_save_markers(&jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(&jpeg, TRUE);
    for (jpeg_saved_marker_ptr marker = jpeg.marker_list; marker && !image->orientation; marker = marker->next) {
        if (marker->marker == JPEG_APP0 + 1) whirl_set_orientation(image, marker->data, marker->data_length);
    }
    JOCTET *profile = NULL;
    unsigned profileSize = 0;
    jpeg_read_icc_profile(&jpeg, &profile, &profileSize);
    image->profile = profile;
    image->profileSize = profileSize;
    image->isCMYK = jpeg.out_color_space == JCS_CMYK;

    bool isRead = whirl_set_size(image, jpeg.image_width, jpeg.image_height);
    if (isRead && image->pixels) {
        if (!image->isCMYK) jpeg.out_color_space = JCS_EXT_RGBA;
        jpeg_start_decompress(&jpeg);
        while (jpeg.output_scanline < jpeg.output_height) {
            JSAMPROW row = image->pixels + 4 * (size_t)jpeg.output_scanline * image->width;
            jpeg_read_scanlines(&jpeg, &row, 1);
        }
    }
    jpeg_destroy_decompress(&jpeg);
    return isRead;
}
