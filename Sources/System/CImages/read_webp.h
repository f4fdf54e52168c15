#include "image.h"

#include <webp/demux.h>

static inline bool whirl_read_webp(const uint8_t *bytes, size_t count, WhirlImage *image) {
    WebPDemuxer *file = WebPDemux(&(WebPData){bytes, count});
    if (!file) return whirl_fail(image, "it is damaged");
    WebPChunkIterator chunk;
    if (WebPDemuxGetChunk(file, "ICCP", 1, &chunk)) whirl_set_profile(image, chunk.chunk.bytes, chunk.chunk.size);
    if (WebPDemuxGetChunk(file, "EXIF", 1, &chunk)) whirl_set_orientation(image, chunk.chunk.bytes, chunk.chunk.size);
    bool isRead =
        whirl_set_size(image, WebPDemuxGetI(file, WEBP_FF_CANVAS_WIDTH), WebPDemuxGetI(file, WEBP_FF_CANVAS_HEIGHT));
    WebPDemuxDelete(file);
    if (!isRead || !image->pixels) return isRead;
    size_t stride = 4 * (size_t)image->width;
    return WebPDecodeRGBAInto(bytes, count, image->pixels, stride * image->height, stride) ||
           whirl_fail(image, "it is damaged or animated");
}
