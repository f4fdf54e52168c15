import WhirlGeometry

/// How much of a pixel a straight stroke covers, by distance and direction: the texture that anti-aliases a ribbon.
///
/// Each of the four channels is one quarter of the pixel. Lines that overlap then combine quarter by quarter, which is
/// as good as drawing at twice the size, for no more pixels. With one value to a pixel, two lines that each cover half
/// could be side by side or on top of each other, and dense curves would lose their pattern.
package struct RibbonProfile: Hashable, Sendable {
    /// The width of a pixel's quarter, and so of the thinnest stroke. A thinner line is drawn this wide,
    /// and fainter.
    static let minimumWidth: Double = 0.5

    /// The width that is drawn, in pixels.
    let lineWidth: Double

    /// Half the ribbon's width, in pixels. Beyond it next to nothing is covered.
    package var reach: Double { Double(texelsAcross) / 64 }

    /// There are 32 texels to a pixel. With an odd count, lines on the pixel grid sample their centres.
    package var texelsAcross: Int { Int(32 * lineWidth + 35) | 1 }

    /// A pseudo-angle from 0 to 1, which orders directions as their angles do and is cheaper than `atan2`.
    @inline(__always)
    static func heading(of direction: Vector) -> Float {
        let rise = Float(direction.y / (abs(direction.x) + abs(direction.y)))
        return direction.x >= 0 ? (1 + rise) / 4 : (3 - rise) / 4
    }

    /// One row of the texture: the coverage of a line with this heading, in 255ths, from one side of its ribbon to
    /// the other.
    package func appendTexels(heading: Double, to texels: inout [SIMD4<UInt8>]) {
        let rise: Double = heading <= 0.5 ? 4 * heading - 1 : 3 - 4 * heading
        let normal = Vector((1 - abs(rise)) * (heading <= 0.5 ? 1 : -1), rise).normalized.perpendicular
        let sum: Double = (normal.x + normal.y) / 4
        let difference: Double = (normal.x - normal.y) / 4
        // In 65,536ths of a level, since whole numbers are clamped without branching.
        let unit: Double = 255 * 65_536 / Self.minimumWidth
        let middle = Int((lineWidth + Self.minimumWidth) / 2 * unit) + 32_768
        let step = Int(unit / 32)
        let first = Int(sum * unit)
        let second = Int(difference * unit)
        for texel in -(texelsAcross / 2)...texelsAcross / 2 {
            func covered(_ quarter: Int) -> UInt8 { UInt8(clamping: (middle &- abs(texel &* step &+ quarter)) >> 16) }
            texels.append(SIMD4(covered(first), covered(-first), covered(second), covered(-second)))
        }
    }
}
