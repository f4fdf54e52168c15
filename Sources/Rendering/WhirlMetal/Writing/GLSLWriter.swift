import WhirlGraphics

/// Writes the text that `MetalFunction.glsl` describes.
struct GLSLWriter {
    private var text: String = ""
    private var depth: Int = 0

    static func text(of function: GLSL.Function) -> String {
        var writer = GLSLWriter()
        writer.writeDeclarations(of: function)
        writer.writeEntryPoint(of: function)
        return writer.text
    }

    private mutating func writeDeclarations(of function: GLSL.Function) {
        for parameter in function.parameters {
            if let uniform = parameter.uniform { write("uniform vec4 \(uniform);") }
            if let texture = parameter.texture {
                write("uniform \(parameter.type == .data ? "usampler2D" : "sampler2D") \(texture);")
            }
        }
        if function.kind == .layerEffect {
            write("uniform vec4 \(MetalFunction.layerSizeUniform);")
            write("vec4 metal_sampleLayer(vec2 position);")
        }
        for table in function.tables {
            let elements: String = table.elements.map(\.description).joined(separator: ", ")
            write("const \(table.type) \(table.name)[\(table.elements.count)] = \(table.type)[](\(elements));")
        }
        for helper in GLSLHelper.allCases where function.helpers.contains(helper) { write(helper.definition) }
    }

    private mutating func writeEntryPoint(of function: GLSL.Function) {
        let result: String = function.kind == .distortion ? "vec2" : "vec4"
        let color: String = function.kind == .colorEffect || function.kind == .layerEffect ? "vec4 color, " : ""
        write("\(result) metal_main(vec2 position, \(color)out bool reachedLoopLimit) {")
        depth += 1
        write("\(result) result = \(result)(0.0);")
        if function.hasLoops { write("int iterations = 0;") }
        write(function.body)
        write("reachedLoopLimit = \(function.hasLoops ? "iterations > \(MetalFunction.loopLimit)" : "false");")
        write(function.hasLoops ? "return reachedLoopLimit ? \(result)(0.0) : result;" : "return result;")
        depth -= 1
        write("}")
    }

    private mutating func write(_ statements: [GLSL.Statement]) {
        for statement in statements {
            switch statement {
            case .declare(let type, let name, let value): write("\(type) \(name)\(value.map { " = " + $0 } ?? "");")
            case .assign(let name, let value): write("\(name) = \(value);")
            case .repeat(let body, let count): writeBlock("for (int i = 0; i < \(count); i++)", body)
            case .break: write("break;")
            case .branch(let condition, let then, let otherwise):
                writeBlock("if (\(condition))", then)
                if !otherwise.isEmpty { writeBlock("else", otherwise) }
            case .loop(let body, let atLimit):
                // All loops share the count, so that nesting cannot multiply the limit.
                let check: GLSL.Statement = .branch(
                    condition: "++iterations > \(MetalFunction.loopLimit)", then: atLimit + [.break], otherwise: [])
                writeBlock("while (true)", body + [check])
            }
        }
    }

    private mutating func writeBlock(_ heading: String, _ statements: [GLSL.Statement]) {
        write(heading + " {")
        depth += 1
        write(statements)
        depth -= 1
        write("}")
    }

    private mutating func write(_ line: String) {
        text += String(repeating: " ", count: 4 * depth) + line + "\n"
    }
}
