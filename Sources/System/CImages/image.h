#pragma once
#include <libexif/exif-data.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// What a reader finds in a file. Each reader takes the file's bytes and one of these, and returns whether it succeeded.
typedef struct {
    // Set by the caller: room for four bytes a pixel, at the size that an earlier call found. With null, the reader
    // stops after the header.
    uint8_t *pixels;

    // As stored.
    int width, height;
    // Exif's, from 1 (upright) to 8, or 0 if the file has none.
    int orientation;
    // Otherwise the pixels are RGBA with straight alpha. An ink of 255 is none, as Adobe stores it.
    bool isCMYK;
    // An ICC profile or null, which the caller frees.
    void *profile;
    size_t profileSize;
    // The x and y of white, red, green and blue, or zeros.
    double chromaticities[8];
    // Why the reader failed.
    char message[200];
} WhirlImage;

static inline bool whirl_fail(WhirlImage *image, const char *message) {
    snprintf(image->message, sizeof image->message, "%s", message);
    return false;
}

static inline bool whirl_set_size(WhirlImage *image, int width, int height) {
    if (image->pixels && (width != image->width || height != image->height)) {
        return whirl_fail(image, "its size is not the one in its header");
    }
    image->width = width;
    image->height = height;
    return true;
}

static inline void whirl_set_profile(WhirlImage *image, const void *bytes, size_t count) {
    image->profile = malloc(count);
    image->profileSize = count;
    if (image->profile) memcpy(image->profile, bytes, count);
}

// The bytes may start with the "Exif" prefix, which libexif needs and only JPEG prescribes.
static inline void whirl_set_orientation(WhirlImage *image, const uint8_t *bytes, size_t count) {
    const char prefix[6] = "Exif\0";
    size_t added = count >= sizeof prefix && !memcmp(bytes, prefix, sizeof prefix) ? 0 : sizeof prefix;
    uint8_t *block = malloc(added + count);
    if (!block) return;
    memcpy(block, prefix, added);
    memcpy(block + added, bytes, count);
    ExifData *exif = exif_data_new_from_data(block, added + count);
    free(block);
    if (!exif) return;
    ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int value = entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif)) : 0;
    if (value >= 1 && value <= 8) image->orientation = value;
    exif_data_unref(exif);
}
