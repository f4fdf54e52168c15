import Accelerate

func accelerateResult() -> String {
    let sum: [Double] = vDSP.add([1.0, 2.0], [3.0, 4.0])
    var difference = [0.0, 0.0]
    vDSP.subtract(sum, [1.0, 2.0], result: &difference)
    return "\(vDSP.multiply(2, sum)) \(vDSP.sumOfSquares(difference))"
}
