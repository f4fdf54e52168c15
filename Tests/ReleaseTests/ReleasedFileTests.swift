import Foundation
import Testing
import WhirlRendering

/// Swift files that were written for the release. What is expected of each follows from its code, and not from a font
/// or an exact colour, since those may be corrected.
@Suite(.serialized)
struct ReleasedFileTests {
    private let user: User

    init() throws { user = try User() }

    /// Expects the orange and pink pixels of a picture to cover an area, within 2%.
    private func expect(_ picture: Bitmap, covers area: Double, sourceLocation: SourceLocation = #_sourceLocation) {
        let count: Int = picture.pixels.count { $0.x > 200 && $0.z < 150 }
        #expect(abs(Double(count) - area) < 0.02 * area, sourceLocation: sourceLocation)
    }

    @Test func theRingOfTheReadmeFills() async throws {
        let ring: Double = 2 * .pi * 100 * 20
        let caps: Double = .pi * 10 * 10
        expect(try await user.render("Readme.swift"), covers: ring / 4 + caps)
        expect(try await user.render("Readme.swift --click Fill --time 5"), covers: ring)
    }

    @Test func theStarterBlooms() async throws {
        func area(depth: Double) -> Double { .pi * 150 * 150 * (pow(1 - depth / 2, 2) + depth * depth / 8) }
        expect(try await user.render("Wave.swift"), covers: area(depth: 0.2))
        expect(try await user.render("Wave.swift --slide Petals=4 --click Bloom --time 5"), covers: area(depth: 0.8))
    }

    @Test func theTutorialDrawsARosetteAndALoop() async throws {
        expect(try await user.render("Rosette.swift"), covers: .pi * 120 * 120 * (1 + 0.2 * 0.2 / 2))

        try await user.run(#"render Rosette.swift --view "Loop()" --crop stage --duration 3 --fps 1 -o loop.png"#)
        let seconds: [Bitmap] = try (1...3).map { try user.picture("loop-000\($0).png") }
        #expect(seconds[0].size == [800, 300])
        #expect(seconds[0].resembles(seconds[2]) && !seconds[0].resembles(seconds[1]))
    }

    @Test func aCopyOfTheSpirographDrawsAsMuchAsItsSliderSays() async throws {
        func ink(amount: Double) async throws -> Int {
            let picture = try await user.render("Spirograph --view SpirographScene --crop stage --slide 4=\(amount)")
            return picture.pixels.count { $0 != picture[0, 0] }
        }
        #expect(try await ink(amount: 0) == 0)
        #expect(try await ink(amount: 1) > ink(amount: 0.5))
    }

    @Test func aCopyOfTheQuadraticCurveMovesForASecond() async throws {
        let scene = "QuadraticCurves --view QuadCurveScene --click 'Change Curve' --crop stage"
        try await user.run("render \(scene) --duration 2 --fps 2 -o curve.png")
        let frames: [Bitmap] = try (1...4).map { try user.picture("curve-000\($0).png") }
        #expect(zip(frames, frames.dropFirst()).map { $0.resembles($1) } == [false, false, true])
    }

    @Test func aMedleyOfSwiftUIKeepsItsStateAndAnimates() async throws {
        let shown = try await user.inspect("Medley.swift --click Go --click Switch@1 --time 3").texts
        for text in ["42 points", "width 200.0", "screen 1000", "ticks 7", "after,slept,switch true,done"] {
            #expect(shown.contains(text))
        }

        let lanes = try await user.render("Medley.swift --click Go --time 1 --crop stage")
        try #require(lanes.size == [200, 140])
        for y in stride(from: 10, to: 140, by: 20) {
            #expect(lanes[95, y] == [0, 0, 255, 255] && lanes[105, y] == [255, 255, 255, 255], "y = \(y)")
        }
    }

    @Test func applesOtherFrameworksCanBeImported() async throws {
        #expect(
            try await user.inspect("Frameworks/*.swift").texts == [
                "[8.0, 12.0] 25.0", "total 5", "15.0 true 6.0", "7.0 true 0.0", "5.0 1.0 2.0", "60.0 720.0",
            ])
    }
}
