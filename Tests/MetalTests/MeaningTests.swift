import Foundation
import Testing
import WhirlGraphics
import WhirlMetal

/// What translated functions draw on llvmpipe.
@Suite(.serialized) struct MeaningTests {
    @Test(arguments: [("ControlFlow", 6), ("Numbers", 10), ("Memory", 9)])
    func functionsMatchANativeBuild(name: String, count: Int) throws {
        let harness = try Harness()
        let file = Harness.tests.appendingPathComponent("Shaders/\(name).metal")
        let translation = MetalTranslator().translate(file)
        #expect(translation.errors == [])
        #expect(translation.functions.count == count)
        let pictures = try harness.drawNatively(translation.functions.map(\.name), in: file)
        try #require(pictures.count == translation.functions.count)
        for (function, expected) in zip(translation.functions, pictures) {
            let isVaried = Set(expected).count > 2
            #expect(isVaried, "\(function.name)")
            // The native build rounds each half to 11 bits.
            let mismatch = try zip(harness.draw(function), expected).enumerated().first { _, pair in
                (0..<4).contains { !(abs(pair.0[$0] - pair.1[$0]) <= 0.002 * max(1, abs(pair.1[$0]))) }
            }
            #expect(mismatch == nil, "\(function.name)")
        }
    }

    @Test func headersFollowMetalsRules() throws {
        let harness = try Harness()
        let translation = MetalTranslator().translate(Harness.tests.appendingPathComponent("Shaders/Identities.metal"))
        #expect(translation.errors == [])
        #expect(translation.functions.count == 4)
        for function in translation.functions {
            let failedLines = Set(try harness.draw(function).map(\.x))
            #expect(failedLines == [0], "\(function.name)")
        }
    }

    @Test func loopsStopAtTheLimitAndSaySo() throws {
        let harness = try Harness()
        let translation = try harness.translate(
            """
            [[stitchable]] half4 endless(float2 p) {
                if (p.x < 1 && p.y < 1) for (;;) {}
                return 1;
            }
            [[stitchable]] half4 nested(float2 p) {
                int count = p.x < 1 && p.y < 1 ? 1000000 : 2;
                for (int i = 0; i < count; i++) for (int j = 0; j < count; j++) p = metal::sin(p);
                return p.x < 2;
            }
            [[stitchable]] half4 nearTheLimit(float2 p) {
                int count = p.y > 1 ? 1 : \(MetalFunction.loopLimit) + (p.x < 1 ? 2 : 0);
                for (int i = 0; i < count; i++) p = metal::sin(p);
                return p.x < 2;
            }
            """)
        #expect(translation.functions.map(\.hasLoops) == [true, true, true])
        for function in translation.functions {
            let pixels = try harness.draw(function)
            #expect(pixels.first == Harness.limitColor, "\(function.name)")
            #expect(Set(pixels.dropFirst()) == [.one], "\(function.name)")
        }
    }

    @Test func anIndexOutsideAnArrayIsClamped() throws {
        let harness = try Harness()
        let translation = try harness.translate(
            """
            constant float table[3] = {1, 2, 3};
            [[stitchable]] half4 outside(float2 p) { return table[(int(p.x) - 16) * 100]; }
            """)
        let pixels = try harness.draw(try #require(translation.functions.first))
        #expect([pixels[0].x, pixels[31].x] == [1, 3])
    }

    @Test func helpersComeFromOtherFiles() throws {
        let harness = try Harness()
        let others = [
            try harness.write("extern constant float2 sides = float2(1, 3);", to: "Constants.metal"),
            try harness.write(
                """
                extern constant float2 sides;
                float third(float x) { return x / sides.y; }
                [[stitchable]] half4 other(float2 p) { return 1; }
                """, to: "Inner.metal"),
            try harness.write(
                "float third(float); float ninth(float x) { return third(third(x)); }", to: "Outer.metal"),
        ]
        let unrelated = try harness.write("float ninth(float); float g() { return ninth(1); }", to: "Unrelated.metal")
        let translation = try harness.translate(
            "float ninth(float); [[stitchable]] half4 f(float2 p) { return ninth(p.x); }",
            otherFiles: [unrelated] + others)
        #expect(translation.functions.map(\.name) == ["f"])
        #expect(translation.dependencies == others.map(\.path))
        let pixels = try harness.draw(try #require(translation.functions.first))
        #expect(abs(pixels[4].x - 0.5) < 1e-6)
    }
}
