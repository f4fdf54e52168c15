#include <libexif/exif-data.h>
#include <turbojpeg.h>
#include <webp/decode.h>

// A JPEG's Exif orientation, from 1 (upright) to 8. Swift cannot call the macro that finds the entry.
static inline int whirl_jpeg_orientation(const unsigned char *bytes, unsigned count) {
    ExifData *exif = exif_data_new_from_data(bytes, count);
    if (!exif) return 1;
    ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int value = entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif)) : 1;
    exif_data_unref(exif);
    return value >= 1 && value <= 8 ? value : 1;
}
