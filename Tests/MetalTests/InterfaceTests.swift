import Foundation
import Testing
import WhirlGraphics
import WhirlMetal

/// What a translation says about a file.
@Suite(.serialized) struct InterfaceTests {
    let harness: Harness
    let good = "[[stitchable]] half4 good(float2 p) { return p.x; }"

    init() throws {
        harness = try Harness()
    }

    @Test func signaturesAreDescribed() throws {
        let translation = try harness.translate(
            """
            #include <SwiftUI/SwiftUI_Metal.h>
            using namespace metal;
            kernel void compute(texture2d<float, access::write> out [[texture(0)]],
                                uint2 at [[thread_position_in_grid]]) {
                out.write(float4(1), at);
            }
            [[stitchable]] half4 fill(float2 p, float a, float2 b, float3 c, float4 d, half4 e, texture2d<half> f) {
                return e;
            }
            [[stitchable]] half4 tint(float2, half4 color, device const float *a, int, device const half4 *b, int,
                                      device const void *c, int) {
                return a[0] * b[0] * *(device const int *)c;
            }
            [[stitchable]] float2 move(float2 p) { return p; }
            [[stitchable]] half4 pass(float2 p, SwiftUI::Layer layer) { return layer.sample(p); }
            """)
        let functions = translation.functions
        #expect(translation.errors == [])
        try #require(functions.map(\.name) == ["fill", "tint", "move", "pass"])
        #expect(functions.map(\.kind) == [.fill, .colorEffect, .distortion, .layerEffect])
        #expect(functions.map(\.location.line) == [7, 10, 14, 15])
        #expect(functions[0].parameters.map(\.name) == ["a", "b", "c", "d", "e", "f"])
        #expect(functions[0].parameters.map(\.type) == [.float, .float2, .float3, .float4, .color, .image])
        #expect(functions[1].parameters.map(\.type) == [.floatArray, .colorArray, .data])
        #expect(try JSONDecoder().decode(MetalTranslation.self, from: JSONEncoder().encode(translation)) == translation)
    }

    @Test func aMistakeSpoilsOnlyTheFunctionsThatRunIt() throws {
        let translation = try harness.translate(
            """
            float helper(float x) { // }
                if (x > 0) { return y; }
                return 0;
            }
            [[stitchable]] half4 first(float2 p) { return helper(p.x); }
            [[stitchable]] half4 second(float2 p) { return half4(p, 1); }
            \(good)
            """)
        let path = harness.folder.path + "/Test.metal"
        #expect(translation.functions.map(\.name) == ["good"])
        #expect(
            translation.errors == [
                MetalError(
                    "use of undeclared identifier 'y'", at: MetalLocation(path: path, line: 2, column: 25),
                    functions: ["first"]),
                MetalError(
                    "the constructor has the wrong number of components",
                    at: MetalLocation(path: path, line: 6, column: 48), functions: ["second"]),
            ])
    }

    @Test(arguments: [
        ("float f(float x) { return x < 2 ? x : f(x - 1) * f(x - 2); }", "recursion"),
        ("float f(float x) { return ulong(x) * 0x123456789ul >> 40; }", "64-bit integer"),
        ("float noise(float); float f(float x) { return noise(x); }", "'noise' is declared"),
        ("float sum; float f(float x) { return sum += x; }", "global 'sum'"),
        ("constant float big[20000] = {1}; float f(float x) { return big[int(x)]; }", "more than 16384"),
        ("float f(float x) { if (x > 9) goto in; for (; x < 99; x *= x) { x++; in: x += 2; } return x; }", "a jump"),
    ])
    func whatCannotBeTranslatedIsNamed(helper: String, cause: String) throws {
        let translation = try harness.translate(
            "\(good)\n\(helper)\n[[stitchable]] half4 bad(float2 p) { return f(p.x); }")
        let error = try #require(translation.errors.first)
        #expect(translation.functions.map(\.name) == ["good"])
        #expect(error.message.contains(cause))
        #expect(error.location.line == 2)
        #expect(error.functions == ["bad"])
    }

    @Test(arguments: [
        ("half4 bad(float p)", "first parameter"), ("float bad(float2 p)", "must return"),
        ("half4 bad(float2 p, bool flag)", "'flag'"), ("half4 bad(float2 p, metal::float2x2 m)", "'m'"),
        ("half4 bad(float2 p, metal::texture2d<half> a, metal::texture2d<half> b)", "one image"),
    ])
    func aSignatureThatSwiftUICannotCallIsRefused(signature: String, cause: String) throws {
        let translation = try harness.translate("\(good)\n[[stitchable]] \(signature) { return 1; }")
        #expect(translation.errors.map(\.location.line) == [2])
        #expect(translation.errors.first?.message.contains(cause) == true)
    }

    @Test func aFunctionThatWouldKeepADriverCompilingIsRefused() throws {
        let steps = String(repeating: "v = v.yzwx * v + 1;", count: 3000)
        let long = "[[stitchable]] float4 long_(float2 p, float4 v) { \(steps) return v; }"
        let translation = try harness.translate("\(good)\n\(long)")
        #expect(translation.functions.map(\.name) == ["good"])
        #expect(translation.errors.map(\.functions) == [["long_"]])
    }

    @Test func aLargeArrayIsClearedByALoop() throws {
        let source = "[[stitchable]] half4 f(float2 p) { float a[3000]; a[int(p.x)] = 1; return a[int(p.y)]; }"
        let function = try #require(try harness.translate(source).functions.first)
        #expect(function.glsl.split(separator: "\n").count < 100)
        let lit = try harness.draw(function).enumerated().filter { $0.element.x != 0 }.map(\.offset)
        #expect(lit == (0..<Harness.side).map { $0 * (Harness.side + 1) })
    }

    @Test func aMistakeInASignatureLeavesTheOtherFunctions() throws {
        let translation = try harness.translate("#define A 1\n[[stitchable]] half4 bad(flot2 p) { return A; }\n\(good)")
        #expect(translation.errors.map(\.location.line) == [2])
        #expect(translation.functions.map(\.location.line) == [3])
    }

    @Test func headersAreListedAndHaveTheirOwnErrors() throws {
        let header = try harness.write("inline float level() { return 1; }", to: "My #1 $header.h")
        let source = "#include \"My #1 $header.h\"\n[[stitchable]] half4 f(float2 p) { return level(); }"
        #expect(try harness.translate(source).dependencies == [header.path])
        try harness.write("\nfloot level();", to: header.lastPathComponent)
        let broken = try harness.translate(source)
        #expect(broken.errors.first?.location == MetalLocation(path: header.path, line: 2, column: 1))
        #expect(broken.dependencies == [header.path])
    }

    @Test func unsavedTextIsUsedInPlaceOfAFile() throws {
        let file = try harness.write("not Metal", to: "Draft.metal")
        #expect(MetalTranslator().translate(file, unsavedTexts: [file: good]).functions.map(\.name) == ["good"])
    }

    @Test func whatIsMissingIsNamed() throws {
        let file = try harness.write(good, to: "Good.metal")
        let absent = harness.folder.appendingPathComponent("Absent.metal")
        #expect(MetalTranslator(searchPath: "").translate(file).errors.first?.message.contains("need clang") == true)
        #expect(MetalTranslator().translate(absent).errors.map(\.message) == ["cannot read this file"])
        #expect(try harness.translate("#include \"gone.h\"").errors.map(\.message) == ["'gone.h' file not found"])
    }
}
