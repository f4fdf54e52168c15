import SwiftUI
import Testing

@testable import WhirlScenes

@Suite struct MorphTests {
    private func morph(_ source: String, _ target: String, at progress: Double) throws -> Path {
        try Morph(from: #require(Path(source)), to: #require(Path(target)), progress: progress).path(in: .zero)
    }

    private func areas(_ path: Path) -> [Double] {
        path.outlines.map { $0.edges.reduce(0) { $0 + $1.a.cross($1.b) / 2 } }
    }

    @Test func bothEndsKeepTheirCorners() throws {
        let triangle = "0 0 m 80 10 l 30 70 l h"
        let square = "0 0 100 100 re"
        expect(areas(try morph(triangle, square, at: 0)), near: [2650])
        expect(areas(try morph(triangle, square, at: 1)), near: [10_000])
    }

    @Test(arguments: ["100 100 m 0 100 l 0 0 l 100 0 l h", "100 0 m 0 0 l 0 100 l 100 100 l h"])
    func theSameOutlineFromAnotherStartOrBackwardsDoesNotTwist(target: String) throws {
        expect(areas(try morph("0 0 100 100 re", target, at: 0.5)), near: [10_000])
    }

    @Test func aHoleWithoutAPartnerShrinksAway() throws {
        let frame = "0 0 100 100 re 30 30 40 40 re"
        expect(areas(try morph(frame, "200 0 100 100 re", at: 0.5)), near: [10_000, -400])
        #expect(try !morph(frame, "200 0 100 100 re", at: 0.5).contains(CGPoint(x: 150, y: 50)))
        expect(areas(try morph(frame, "200 0 100 100 re", at: 1)), near: [10_000])
    }

    @Test func aHoleNeverBecomesAnOutline() throws {
        let halfway = try morph("0 0 100 100 re 30 30 40 40 re", "0 0 100 100 re 130 30 40 40 re", at: 0.5)
        expect(areas(halfway), near: [10_000, -400, 400])
    }

    @Test func linesStayOpenAndTakeTheShorterWay() throws {
        #expect(try morph("0 0 m 100 0 l", "100 50 m 0 50 l", at: 0.5).description == "0 25 m 100 25 l")
        let mixed = try morph("0 0 m 100 0 l", "0 0 100 100 re", at: 0.5)
        #expect(mixed.verbs.count { $0 == .move } == 2 && mixed.verbs.count { $0 == .close } == 1)
    }

    @Test func emptyAndBrokenPathsMorphToo() throws {
        #expect(try morph("", "0 0 m nan 0 l 5 5 m 5 5 l h", at: 0.5).isEmpty)
        expect(areas(try morph("", "0 0 100 100 re", at: 0.5)), near: [2500])
    }

    @Test(arguments: Figures.solids.indices) func theScenesHolesStayInsideItsOutlines(index: Int) {
        var morph = Morph(
            from: Figures.solids[index], to: Figures.solids[(index + 1) % Figures.solids.count], progress: 0)
        for progress in [0.25, 0.5, 0.75] {
            morph.progress = progress
            let path = morph.path(in: .zero)
            let solid = Path { solid in
                for (outline, area) in zip(path.outlines, areas(path)) where area > 0 {
                    solid.addLines(outline.map { CGPoint($0) })
                }
            }
            for (hole, area) in zip(path.outlines, areas(path)) where area < 0 {
                #expect(stride(from: 0, to: hole.count, by: 8).allSatisfy { solid.contains(CGPoint(hole[$0])) })
            }
        }
    }
}
