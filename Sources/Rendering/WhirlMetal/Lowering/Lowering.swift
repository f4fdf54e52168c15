import WhirlGraphics

/// Turns one function of IR into GLSL statements.
///
/// Each lane of each value becomes a scalar, as drivers make it anyway. A half becomes a float. An integer of any width
/// is an `int` with its sign extended, and a pointer is an `int` too.
struct Lowering {
    typealias Lanes = [GLSL.Scalar]

    let module: IR.Module
    let graph: ControlFlowGraph
    let pointers: PointerAnalysis
    let signature: Signature
    var values: [String: Lanes] = [:]
    /// What each load of eight bytes read, as each type of scalar that may be among them.
    var copies: [String: [IR.ValueType: Lanes]] = [:]
    var memory: [String: MemoryObject] = [:]
    /// How many bytes past a multiple of eight each computed pointer is, where that is known.
    var misalignments: [GLSL.Scalar: Int] = [:]
    var tables: [GLSL.Table] = []
    var helpers: Set<GLSLHelper> = []
    /// The variables of the whole function.
    var declarations: [GLSL.Statement] = []
    /// The innermost block of GLSL so far.
    var statements: [GLSL.Statement] = []
    var samplesElsewhere: Bool = false
    var isInLoop: Bool = false
    private var nameCount: Int = 0

    static func lower(_ function: IR.Function, in module: IR.Module) throws(Untranslatable) -> GLSL.Function {
        try refuseUnsupportedCode(in: function)
        let pointers = PointerAnalysis(function)
        let signature = try Signature(of: function, typesRead: pointers.typesRead)
        var lowering = Lowering(
            module: module, graph: try ControlFlowGraph(function.blocks), pointers: pointers, signature: signature)
        try lowering.bindParameters(of: function)
        try lowering.lowerControlFlow()
        return GLSL.Function(
            kind: signature.kind, parameters: signature.arguments.map(\.parameter), tables: lowering.tables,
            helpers: lowering.helpers, hasLoops: !lowering.graph.loops.isEmpty,
            readsAnywhere: signature.kind == .distortion || lowering.samplesElsewhere,
            body: lowering.declarations + lowering.statements)
    }

    private init(module: IR.Module, graph: ControlFlowGraph, pointers: PointerAnalysis, signature: Signature) {
        self.module = module
        self.graph = graph
        self.pointers = pointers
        self.signature = signature
    }

    /// This comes first, because an unknown instruction may be a branch that the graph would lack.
    private static func refuseUnsupportedCode(in function: IR.Function) throws(Untranslatable) {
        for instruction in function.blocks.lazy.flatMap(\.instructions) {
            if case .unsupported(var error) = instruction.operation {
                error.location = instruction.location
                throw error
            }
        }
    }

    private mutating func bindParameters(of function: IR.Function) throws(Untranslatable) {
        values[function.parameters[0].name] = components(of: "position", count: 2)
        if signature.kind == .colorEffect { values[function.parameters[1].name] = components(of: "color", count: 4) }
        if signature.kind == .layerEffect { try addObject(function.parameters[1].name, storage: .opaque) }
        for argument in signature.arguments {
            let uniform: String = argument.parameter.uniform ?? ""
            if let count = argument.count { values[count.name] = [define(.int, "int(\(uniform).x)")] }
            if argument.parameter.type == .image {
                try addObject(argument.value.name, storage: .opaque)
            } else if argument.parameter.texture != nil {
                try addObject(argument.value.name, storage: .texture(argument.parameter))
            } else if argument.value.type == .int {
                values[argument.value.name] = [define(.int, "int(\(uniform).x)")]
            } else {
                values[argument.value.name] = components(of: uniform, count: argument.value.type.laneCount)
            }
        }
    }

    // MARK: Instructions

    /// Phis and branches are left to the control flow.
    mutating func lower(_ instruction: IR.Instruction) throws(Untranslatable) {
        do {
            if let lanes = try evaluate(instruction), let result = instruction.result { values[result] = lanes }
        } catch var error {
            error.location = error.location ?? instruction.location
            throw error
        }
    }

    private mutating func evaluate(_ instruction: IR.Instruction) throws(Untranslatable) -> Lanes? {
        switch instruction.operation {
        case .binary(let name, let left, let right): return try binary(name, left, right)
        case .compare(let predicate, let left, let right): return try compare(predicate, left, right)
        case .convert(let name, let operand, let type): return try convert(name, operand, to: type)
        case .negate(let operand): return try lanes(of: operand).map { define(.float, "-\($0)") }
        case .copy(let operand): return try lanes(of: operand)
        case .select(let condition, let first, let second): return try select(condition, first, second)
        case .extractElement(let vector, let index): return [try element(of: vector, at: index)]
        case .insertElement(let vector, let element, let index): return try insert(element, in: vector, at: index)
        case .shuffle(let first, let second, let mask):
            let choices: Lanes = try lanes(of: first) + lanes(of: second)
            return try lanes(of: mask).map { if case .int(let index) = $0 { choices[Int(index)] } else { choices[0] } }
        case .call(let name, let result, let arguments): return try call(name, result: result, arguments: arguments)
        case .address(let address): return [try self.address(address)]
        case .load(.integer(bits: 64), let pointer): copies[instruction.result ?? ""] = try eightBytes(at: pointer)
        case .load(let type, let pointer): return try load(type, from: pointer)
        case .allocate(let type): try allocate(instruction.result ?? "", type: type)
        case .store(let value, let pointer) where value.type == .integer(bits: 64):
            try storeEightBytes(value, to: pointer)
        case .store(let value, let pointer): try store(value, to: pointer)
        case .return(let operand):
            let lanes: Lanes = try lanes(of: operand)
            statements.append(.assign("result", value: "vec\(lanes.count)(\(Self.list(lanes)))"))
        case .phi, .branch, .unreachable, .unsupported: break
        }
        return nil
    }

    private mutating func select(_ condition: IR.Operand, _ first: IR.Operand, _ second: IR.Operand)
        throws(Untranslatable) -> Lanes
    {
        let type: GLSL.ScalarType = try Self.scalarType(of: first.type)
        let conditions: Lanes = try lanes(of: condition)
        return try zip(lanes(of: first), lanes(of: second)).enumerated().map { index, pair in
            define(type, "\(conditions[index % conditions.count]) ? \(pair.0) : \(pair.1)")
        }
    }

    private mutating func element(of vector: IR.Operand, at index: IR.Operand) throws(Untranslatable) -> GLSL.Scalar {
        let lanes: Lanes = try lanes(of: vector)
        let index: GLSL.Scalar = try self.index(index)
        if case .int(let known) = index, lanes.indices.contains(Int(known)) { return lanes[Int(known)] }
        let choices: [String] = lanes.enumerated().dropFirst().map { "\(index) == \($0) ? \($1) : " }
        return define(try Self.scalarType(of: vector.type), choices.joined() + "\(lanes[0])")
    }

    private mutating func insert(_ element: IR.Operand, in vector: IR.Operand, at index: IR.Operand)
        throws(Untranslatable) -> Lanes
    {
        let type: GLSL.ScalarType = try Self.scalarType(of: vector.type)
        let new: GLSL.Scalar = try scalar(element)
        let index: GLSL.Scalar = try self.index(index)
        return try lanes(of: vector).enumerated().map { position, old in
            if case .int(let known) = index { return known == position ? new : old }
            return define(type, "\(index) == \(position) ? \(new) : \(old)")
        }
    }

    // MARK: Values

    mutating func lanes(of operand: IR.Operand) throws(Untranslatable) -> Lanes {
        let type: GLSL.ScalarType = try Self.scalarType(of: operand.type)
        switch operand.value {
        case .local(let name):
            guard let lanes = values[name] else { throw Untranslatable(feature: "LLVM's value '\(name)'") }
            return lanes
        case .global(let name): return [.int(try object(name).base)]
        case .address(let address): return [try self.address(address)]
        case .integer(let value): return [type == .bool ? .bool(value != 0) : .int(Int32(truncatingIfNeeded: value))]
        case .real(let value): return [.float(Float(value))]
        case .zero: return Array(repeating: Self.zero(type), count: operand.type.laneCount)
        case .splat(let element): return Array(repeating: try scalar(element), count: operand.type.laneCount)
        case .aggregate(let elements):
            var lanes: Lanes = []
            for element in elements { lanes.append(try scalar(element)) }
            return lanes
        }
    }

    mutating func scalar(_ operand: IR.Operand) throws(Untranslatable) -> GLSL.Scalar {
        try lanes(of: operand)[0]
    }

    /// An index or a length. LLVM gives a constant one 64 bits on any target.
    mutating func index(_ operand: IR.Operand) throws(Untranslatable) -> GLSL.Scalar {
        switch operand.value {
        case .integer, .zero: try scalar(IR.Operand(type: .int, value: operand.value))
        default: try scalar(operand)
        }
    }

    /// Keeps an expression's value in a new variable.
    mutating func define(_ type: GLSL.ScalarType, _ expression: String) -> GLSL.Scalar {
        guard isInLoop else { return .variable(defineTemporary(type.rawValue, expression)) }
        // The value may be used after the loop.
        let name: String = declare(type)
        statements.append(.assign(name, value: expression))
        return .variable(name)
    }

    /// A variable that lasts until the end of the current block of GLSL.
    mutating func defineTemporary(_ type: String, _ expression: String) -> String {
        let name: String = newName("v")
        statements.append(.declare(type: type, name: name, value: expression))
        return name
    }

    /// A variable of the whole function.
    mutating func declare(_ type: GLSL.ScalarType) -> String {
        let name: String = newName("v")
        declarations.append(.declare(type: type.rawValue, name: name, value: nil))
        return name
    }

    mutating func newName(_ prefix: String) -> String {
        nameCount += 1
        return "\(prefix)\(nameCount)"
    }

    func components(of vector: String, count: Int) -> Lanes {
        "xyzw".prefix(count).map { .variable("\(vector).\($0)") }
    }

    static func list(_ lanes: Lanes) -> String {
        lanes.map(\.description).joined(separator: ", ")
    }

    static func zero(_ type: GLSL.ScalarType) -> GLSL.Scalar {
        switch type {
        case .bool: .bool(false)
        case .int: .int(0)
        case .float: .float(0)
        }
    }

    static func scalarType(of type: IR.ValueType) throws(Untranslatable) -> GLSL.ScalarType {
        switch type.element {
        case .half, .float: return .float
        case .bool: return .bool
        case .pointer, .integer(bits: ...32): return .int
        case .integer(let bits): throw Untranslatable(feature: "a \(bits)-bit integer")
        default: throw Untranslatable(feature: "a whole structure or array as one value")
        }
    }
}
