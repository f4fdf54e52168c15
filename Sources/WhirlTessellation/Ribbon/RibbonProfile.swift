import WhirlGeometry

/// How much of a pixel a straight pen covers, for a ribbon to read as a texture.
///
/// Each of the four channels is one quarter of the pixel. Lines that overlap then combine quarter by quarter, which is
/// as good as drawing at twice the size, for no more pixels. With one value to a pixel, two lines that each cover half
/// could be side by side or on top of each other, and dense curves would lose their pattern.
package struct RibbonProfile: Hashable, Sendable {
    /// The width of a quarter, and so of the thinnest pen. A thinner line is drawn this wide, and fainter.
    static let thinnestPen: Double = 0.5

    /// In pixels.
    let penWidth: Double

    /// From the line to either side of its ribbon, beyond which next to nothing is covered.
    package var reach: Double { Double(texelsAcross) / 64 }

    /// At 32 to a pixel, a texture needs no filtering. With an odd count, lines on the pixel grid read it exactly.
    package var texelsAcross: Int { Int(32 * penWidth + 35) | 1 }

    /// Numbers the directions from 0 to 1, in order, more cheaply than their angles would.
    @inline(__always)
    static func heading(of direction: Vector) -> Float {
        let rise: Float = Float(direction.y / (abs(direction.x) + abs(direction.y)))
        return direction.x >= 0 ? (1 + rise) / 4 : (3 - rise) / 4
    }

    /// One row of the texture: the coverage of a line with this heading, in 255ths, from one side of its ribbon to
    /// the other.
    package func appendTexels(heading: Double, to texels: inout [SIMD4<UInt8>]) {
        let rise: Double = heading <= 0.5 ? 4 * heading - 1 : 3 - 4 * heading
        let normal: Vector = Vector((1 - abs(rise)) * (heading <= 0.5 ? 1 : -1), rise).normalized.perpendicular
        let (sum, difference): (Double, Double) = ((normal.x + normal.y) / 4, (normal.x - normal.y) / 4)
        for texel: Int in 0..<texelsAcross {
            let across: Double = (Double(texel) + 0.5) / 32 - reach
            func covered(_ quarter: Double) -> UInt8 {
                let share: Double = (penWidth / 2 - abs(across + quarter)) / Self.thinnestPen + 0.5
                return share >= 1 ? 255 : share > 0 ? UInt8(share * 255 + 0.5) : 0
            }
            texels.append(SIMD4(covered(sum), covered(-sum), covered(difference), covered(-difference)))
        }
    }
}
