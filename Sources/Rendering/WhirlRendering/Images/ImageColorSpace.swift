import CImages

/// What an image file says its colours mean. LittleCMS converts them to sRGB.
struct ImageColorSpace {
    /// The x and y of white, red, green and blue.
    private static let chromaticitiesOfSRGB: [Double] = [0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06]

    private let isCMYK: Bool
    private let profile: [UInt8]?
    /// Nil if the file gives none, or sRGB's.
    private let chromaticities: [Double]?

    init(of image: WhirlImage) {
        let given: [Double] = withUnsafeBytes(of: image.chromaticities) { Array($0.bindMemory(to: Double.self)) }
        isCMYK = image.isCMYK
        profile = image.profile.map { Array(UnsafeRawBufferPointer(start: $0, count: image.profileSize)) }
        chromaticities =
            given[0] == 0 || zip(given, Self.chromaticitiesOfSRGB).allSatisfy { abs($0 - $1) < 0.002 } ? nil : given
    }

    var isSRGB: Bool { !isCMYK && profile == nil && chromaticities == nil }

    /// A profile that is damaged, or is for other channels than the file's, is ignored, as browsers do.
    func convertToSRGB(_ pixels: inout [Bitmap.Pixel]) {
        guard let transform: cmsHTRANSFORM = makeTransform() else {
            if isCMYK { pixels = pixels.map(Self.color(ofUnprofiledInks:)) }
            return
        }
        defer { cmsDeleteTransform(transform) }
        // The fourth byte is left as it is.
        pixels.withUnsafeMutableBufferPointer {
            cmsDoTransform(transform, $0.baseAddress, $0.baseAddress, cmsUInt32Number($0.count))
        }
        guard isCMYK else { return }
        for index in pixels.indices { pixels[index].w = 255 }
    }

    private func makeTransform() -> cmsHTRANSFORM? {
        guard
            let source: cmsHPROFILE = profile.flatMap({ cmsOpenProfileFromMem($0, cmsUInt32Number($0.count)) })
                ?? chromaticities.flatMap(Self.makeProfile)
        else { return nil }
        defer { cmsCloseProfile(source) }
        let target: cmsHPROFILE? = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(target) }
        let isGray: Bool = cmsGetColorSpace(source) == cmsSigGrayData
        let format: cmsUInt32Number = isCMYK ? CMSFormatInvertedCMYK : isGray ? CMSFormatGrayInRGBA : CMSFormatRGBA
        // The optimised form of a grey transform has too few steps for dark shades.
        let flags: Int32 = isGray ? cmsFLAGS_NOOPTIMIZE : 0
        return cmsCreateTransform(
            source, format, target, CMSFormatRGBA, cmsUInt32Number(INTENT_PERCEPTUAL), cmsUInt32Number(flags))
    }

    /// With sRGB's transfer curve, which Display P3 shares.
    private static func makeProfile(chromaticities: [Double]) -> cmsHPROFILE? {
        func point(_ index: Int) -> cmsCIExyY {
            cmsCIExyY(x: chromaticities[2 * index], y: chromaticities[2 * index + 1], Y: 1)
        }
        let curve: OpaquePointer? = cmsBuildParametricToneCurve(
            nil, 4, [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045])
        defer { cmsFreeToneCurve(curve) }
        let primaries = cmsCIExyYTRIPLE(Red: point(1), Green: point(2), Blue: point(3))
        return cmsCreateRGBProfile([point(0)], [primaries], [curve, curve, curve])
    }

    private static func color(ofUnprofiledInks inks: Bitmap.Pixel) -> Bitmap.Pixel {
        var color = Bitmap.Pixel(truncatingIfNeeded: (inks.widened &* UInt16(inks.w) &+ 127) / 255)
        color.w = 255
        return color
    }
}
