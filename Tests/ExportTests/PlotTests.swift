import Foundation
import SwiftUI
import Testing
import WhirlExport

@MainActor struct PlotTests {
    /// The lines of each layer, by its colour, for a page of 100 points.
    func layers(@ViewBuilder of content: @escaping () -> some View) throws -> [String: [Polyline]] {
        let assets = try SVGTests.assets.get()
        let page = CGRect(x: 0, y: 0, width: 100, height: 100)
        var request = FrameRequest(time: 0, size: page.size)
        request.snapsToPixels = false
        let list = ViewHost(measurer: assets) { ZStack(content: content) }.frame(for: request).displayList
        let text = String(
            decoding: try Plot(list, frame: page, width: PhysicalLength("100mm"), measurer: assets).data, as: UTF8.self)
        return Dictionary(
            uniqueKeysWithValues: text.split(separator: "<g ").dropFirst().map { layer in
                let lines: [Polyline] = layer.matches(of: /\sd="([^"]*)"/).map { data in
                    let points = data.1.matches(of: /([-\d.]+),([-\d.]+)/).map {
                        Vector(Double($0.1) ?? .nan, Double($0.2) ?? .nan)
                    }
                    return data.1.hasSuffix("Z") ? points + [points[0]] : points
                }
                return (String(layer.firstMatch(of: /stroke="(#\w+)"/)?.1 ?? ""), lines)
            })
    }

    func length(_ lines: [Polyline]?) -> Double { lines?.reduce(0) { $0 + $1.length } ?? 0 }

    @Test func sharedSidesAreCutOnceAndPiecesAreJoined() throws {
        let plot = try layers {
            twoSquares
            ForEach([3, 0, 2, 1, 2], id: \.self) { index in
                Path { $0.addLines([CGPoint(x: 10 * index + 5, y: 90), CGPoint(x: 10 * index + 15, y: 90)]) }.stroke(
                    .white)
            }
        }
        #expect(abs(length(plot["#000000"]) - (80 + 80 - 15)) < 1e-6)
        #expect(plot["#ffffff"]?.count == 1 && length(plot["#ffffff"]) == 40)
    }

    @ViewBuilder private var twoSquares: some View {
        Path(CGRect(x: 10, y: 10, width: 20, height: 20)).stroke(.black)
        Path(CGRect(x: 30, y: 15, width: 20, height: 20)).fill(.black)
    }

    @Test func aClippedFillFollowsTheClipAndAStrokeStopsAtIt() throws {
        let plot = try layers {
            Color.black.frame(width: 6.35, height: 6.35).clipShape(Circle())
            Path { $0.addLines([CGPoint(x: -50, y: 20), CGPoint(x: 150, y: 20)]) }
                .stroke(.white, style: StrokeStyle(lineWidth: 1, dash: [5, 5]))
                .mask { Rectangle().frame(width: 60) }
        }
        let bore = try #require(plot["#000000"]?.first)
        #expect(bore.isClosed && bore.allSatisfy { abs(($0 - Vector(50, 50)).length - 3.175) < 0.01 })
        #expect(plot["#ffffff"]?.count == 6 && abs(length(plot["#ffffff"]) - 30) < 0.001)
    }

    @Test func whatDoesNotShowIsNotDrawn() throws {
        let plot = try layers {
            Circle().fill(.red).stroke(.black).frame(width: 50)
            Circle().fill(.blue).opacity(0)
            Circle().fill(.green).offset(x: 200)
            Color.clear
        }
        #expect(Array(plot.keys) == ["#000000"] && abs(length(plot["#000000"]) - 50 * .pi) < 0.05)
    }

    @Test func aHoleThatIsSubtractedKeepsItsSize() throws {
        let plot = try layers { Rectangle().subtracting(Circle().inset(by: 40 - 3.175)).frame(width: 80, height: 80) }
        let bore = try #require(plot["#000000"]?.min { $0.length < $1.length })
        let middles = zip(bore, bore.dropFirst()).map { ($0 + $1) / 2 }
        #expect((bore + middles).allSatisfy { abs(($0 - Vector(50, 50)).length - 3.175) < 0.003 })
    }
}
