import Foundation
import Testing
import WhirlFonts
import WhirlGraphics
import WhirlRendering
import WhirlSDL
import Workbench

@testable import WhirlLoader

/// A file of `Tutorials`, compiled and running in a scene of 400 by 400.
@MainActor
private struct Tutorial {
    typealias Pixel = (x: Int, y: Int, color: UInt32)

    let cache: Folder
    let scene: any RunningScene

    init(_ name: String) async throws {
        cache = try Folder()
        let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/Tutorials/\(name).swift"
        scene = try await FileTarget(file, cache: cache).scenes()[0].scene
    }

    func expect(
        at time: Double, after input: [TimedInput] = [], _ pixels: Pixel..., at place: SourceLocation = #_sourceLocation
    ) throws {
        let frame = scene.frame(at: time, input: input)
        #expect(frame.report.failure == nil && frame.report.notices == [], sourceLocation: place)
        let renderer = try Renderer(offscreen: PixelSize(width: 400, height: 400), rasterizer: try AssetLibrary())
        renderer.draw(frame.displayList, scale: 1, background: .white)
        let picture = try renderer.readPixels()
        for (x, y, color) in pixels {
            let found = (0..<3).map { Int(picture[x, y][$0]) }
            let wanted = [color >> 16, color >> 8, color].map { Int($0 & 255) }
            #expect(
                zip(found, wanted).allSatisfy { abs($0 - $1) <= 2 }, "\(found) at \(x), \(y)", sourceLocation: place)
        }
    }
}

private let white: UInt32 = 0xFFFFFF
private let black: UInt32 = 0
private let red: UInt32 = 0xFF3B30
private let green: UInt32 = 0x34C759
private let blue: UInt32 = 0x007AFF

/// Every place follows from the file's own geometry and timing.
@MainActor @Suite(.serialized)
struct TutorialTests {
    @Test func aWaveRollsForEver() async throws {
        let wave = try await Tutorial("Wave")
        try wave.expect(at: 0, (100, 147, white), (100, 153, 0x0000FF), (300, 247, white), (399, 399, 0x0000FF))
        try wave.expect(at: 5, (100, 247, white), (300, 153, 0x0000FF))
    }

    @Test func aRingFillsByATimerUntilItIsCancelled() async throws {
        let ring = try await Tutorial("ProgressRing")
        try ring.expect(at: 1.5, (271, 129, green), (271, 271, 0xE5E5EA))
        try ring.expect(at: 9, (271, 271, green), (129, 271, green), (129, 129, 0xE5E5EA))
        #expect(ring.scene.text(at: 9) == ["75", "%"])
    }

    @Test func aPieGlidesToNewShares() async throws {
        let pie = try await Tutorial("Pie")
        try pie.expect(at: 0, (270, 270, red), (130, 270, green), (200, 100, blue), (60, 60, white))
        let tap = [InputEvent.pointerDown, InputEvent.pointerUp].map { TimedInput($0(CGPoint(x: 250, y: 250)), at: 1) }
        // Half way, the slices end at 180 and 240 degrees.
        try pie.expect(at: 1.5, after: tap, (100, 205, red), (100, 195, green), (160, 100, blue))
    }

    @Test func crossingPetalsLeaveAHole() async throws {
        let petals = try await Tutorial("Petals")
        try petals.expect(at: 0, (200, 200, white), (200, 100, red), (300, 200, red), (250, 150, white))
        try petals.expect(
            at: 1, after: [TimedInput(.slide(index: 0, value: 200), at: 1)], (300, 200, red), (290, 200, white))
    }

    @Test func ringsCycleFromTheDateOfAppearing() async throws {
        let rings = try await Tutorial("ColorRings")
        try rings.expect(at: 0, (340, 200, 0xFF0000), (320, 200, 0xFFFF00), (300, 200, 0x00FF00), (200, 200, white))
        try rings.expect(at: 2, (340, 200, 0x00FF00), (300, 200, 0x0000FF))
    }

    @Test func anAppsBlobBulgesAfterADelay() async throws {
        let blob = try await Tutorial("Blob")
        // A curve reaches three quarters of the way to its control.
        try blob.expect(at: 1, (143, 200, 0xAF52DE), (137, 200, white))
        try blob.expect(at: 1.5, (83, 200, 0xAF52DE), (77, 200, white), (263, 200, white))
    }

    @Test func aDraggedCardSpringsBack() async throws {
        let card = try await Tutorial("SpringBack")
        let start = CGPoint(x: 200, y: 200)
        let end = CGPoint(x: 320, y: 100)
        let drag = [TimedInput(.pointerDown(start), at: 0), TimedInput(.pointerMoved(end), at: 0.5)]
        try card.expect(at: 1, after: drag, (320, 100, 0xFF8000), (200, 200, white))
        try card.expect(at: 1, after: [TimedInput(.pointerUp(end), at: 1)], (320, 100, 0xFF8000))
        try card.expect(at: 4, (320, 100, white), (200, 200, 0xFF8000))
    }

    @Test func aCanvasSymbolOrbits() async throws {
        let orbit = try await Tutorial("Orbit")
        try orbit.expect(at: 0, (320, 200, 0xFFCC00), (200, 200, black), (200, 260, blue))
        try orbit.expect(at: 1, (320, 200, black), (200, 320, 0xFFCC00))
    }

    @Test func anObjectsTimerStartsAShake() async throws {
        let shake = try await Tutorial("Shake")
        try shake.expect(at: 1, (200, 200, blue))
        try shake.expect(at: 1.5, (283, 200, red), (317, 200, red), (277, 200, white))
    }

    @Test func aTaskOpensAndClosesAnIris() async throws {
        let iris = try await Tutorial("Iris")
        try iris.expect(at: 1.9, (200, 200, white))
        try iris.expect(at: 2.5, (272, 200, 0x30B0C7), (278, 200, white))
        try iris.expect(at: 4.8, (227, 200, 0x30B0C7), (233, 200, white))
        try iris.expect(at: 5.1, (200, 200, white))
    }

    @Test func keyframesAndPhasesMoveABall() async throws {
        let ball = try await Tutorial("Bounce")
        try ball.expect(at: 0.5, (250, 133, 0x5856D6), (267, 150, 0x5856D6), (250, 173, white), (227, 150, white))
    }

    @Test func aMatchedTileCrossesOver() async throws {
        let hero = try await Tutorial("Hero")
        try hero.expect(at: 0, (20, 200, 0x00C7BE), (380, 200, white))
        try hero.expect(at: 1, (200, 200, 0x00C7BE), (20, 200, white), (380, 200, white))
    }
}
