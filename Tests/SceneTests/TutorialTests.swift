import SwiftUI
import Testing

/// easeInOut is at 0.1874 after three tenths of its time, and at 0.5 after half.
@MainActor @Suite struct TutorialTests {
    @Test(arguments: ["Toggle", "stage"]) func implicitAnimatesScaleAndOpacity(target: String) throws {
        let player = try Player("implicit")
        try player.click(target)
        for (time, progress) in [(0, 0), (0.3, 0.1874), (0.5, 0.5), (1, 1)] {
            player.advance(to: time)
            expect(player.marks.map { $0.width / 300 }, near: [1 - 0.5 * progress])
            expect(player.marks.map(\.opacity), near: [1 - 0.8 * progress])
        }
        #expect(player.frame.report.nextChange == nil)
    }

    @Test func explicitAnimatesOpacityWhileScaleJumps() throws {
        let player = try Player("explicit")
        try player.click("Toggle")
        for (time, progress) in [(0, 0), (0.3, 0.1874), (1, 1)] {
            player.advance(to: time)
            expect(player.marks.map(\.width), near: [150])
            expect(player.marks.map(\.opacity), near: [1 - 0.5 * progress])
        }
    }

    @Test func modifierOrderAnimatesOnlyTheLeftOpacity() throws {
        let player = try Player("modifier-order")
        try player.click("Toggle")
        for (time, progress) in [(0, 0), (0.3, 0.1874), (1, 1)] {
            player.advance(to: time)
            expect(player.marks.map(\.width), near: [150, 150])
            expect(player.marks.map(\.opacity), near: [1 - 0.8 * progress, 0.2])
        }
    }

    @Test func oneTriangleJumpsToASquareAndTheOtherGlides() throws {
        let player = try Player("polygon-jump")
        func sides() -> [Double] {
            player.marks.map { mark in
                let edge = (mark.path.points[1] - mark.path.points[0]).length
                return .pi / asin(edge / 300)
            }
        }
        expect(sides(), near: [3, 3])
        #expect(player.marks.allSatisfy { $0.color == RGBA(hex: 0x007AFF) })
        try player.click("Change")
        player.advance(to: 0.5)
        expect(sides(), near: [4, 3.5])
        expect(player.marks.compactMap(\.lineWidth), near: [3.5, 3.5])
        player.advance(to: 1)
        expect(sides(), near: [4, 4])
        #expect(player.marks.allSatisfy { $0.color == RGBA(hex: 0xAF52DE) && $0.lineWidth == 4 })
    }

    @Test(
        arguments: [
            (0.0, 0.0, 0.0), (7.5, 1, 0.1874), (9.45, 0.1874, nil), (12.75, 0.5, nil), (25, nil, 1), (37.5, 1, 0.5),
        ] as [(Double, Double?, Double?)])
    func theFlowerOpensAndTurns(time: Double, opening: Double?, turn: Double?) throws {
        let player = try Player("flower")
        player.advance(to: time)
        let center = SIMD2(try player.center(of: "stage"))
        let petals = player.marks.map { $0.path.points.map { $0 - center } }
        #expect(petals.count == 147)
        if let turn {
            expect(
                [petals[0][2].normalized.x, petals[0][2].normalized.y],
                near: [cos(2 * .pi * turn), sin(2 * .pi * turn)])
        }
        guard let opening else { return }
        for (petal, count, length) in [(petals[0], 15.0, 1.0), (petals[146], 27, 1.0 / 7)] {
            let spread = Angle.radians(acos(petal[1].normalized.dot(petal[3].normalized))).degrees
            expect([spread], near: [720 / count + (2 - 720 / count) * opening], within: 0.01)
            expect([petal[2].length], near: [280 * length * (0.9 + 0.1 * opening)], within: 0.01)
        }
    }

    @Test func theFlowersTogglesChangeItsLayers() throws {
        let player = try Player("flower")
        func shadows() -> Int {
            player.marks.flatMap(\.effects).count {
                if case .shadow(let shadow) = $0 { shadow.color.alpha > 0 } else { false }
            }
        }
        #expect(shadows() == 0 && player.marks[0].effects.contains(.isolate))
        try player.click("Shadows")
        try player.click("Drawing group")
        player.advance(to: 1)
        #expect(shadows() == 147 && !player.marks[0].effects.contains(.isolate))
        #expect(player.frame.report.nextChange != nil)
    }

    @Test func aWheelCarriesOnFromWhereItIsWhenItsSpeedChanges() throws {
        let (changed, steady) = try (Player("cog"), Player("cog"))
        changed.advance(to: 1.3)
        try changed.slide("Speed", to: 2)
        changed.advance(to: 1.8)
        steady.advance(to: 2.3)
        #expect((changed.marks[0].path.points[0] - steady.marks[0].path.points[0]).length < 1e-6)
    }

    @Test func theSpirographsHeaviestLineAndItsEpitrochoid() throws {
        let player = try Player("spirograph")
        try player.click("Epitrochoid")
        #expect((560...600).contains(player.marks[0].width))
        try player.slide("Inner radius", to: 10)
        try player.slide("Outer radius", to: 149)
        #expect(player.marks[0].path.points.count == 93_701)
    }
}
